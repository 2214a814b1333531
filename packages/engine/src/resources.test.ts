import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Pack } from '@lahja/core';
import { Resources, type LoadProgress } from './resources';

const folder = mkdtempSync(join(tmpdir(), 'lahja-resources-'));
afterAll(() => rmSync(folder, { recursive: true }));

function packOf(files: Record<string, string | Uint8Array>): Pack {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const sections = Object.keys(files).map((name) => [name, pathToFileURL(join(folder, name))]);
  return { manifest: { format: 1, name: 'toy', version: '1', bases: [] }, sections: Object.fromEntries(sections) };
}

const asText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

test('progress adds up the files, each once', async () => {
  const steps: LoadProgress[] = [];
  const resources = new Resources([packOf({ a: '123', b: '45' })], undefined, (step) => steps.push(step));
  for (const name of ['a', 'b', 'a']) await resources.section(name, asText);
  expect(steps).toEqual([
    { file: 'toy/a', loaded: 3, total: 3 },
    { file: 'toy/b', loaded: 5, total: 5 },
  ]);
});

test('a signal stops the load, and nothing after it', async () => {
  const packs = [packOf({ a: '123' })];
  const controller = new AbortController();
  const [loading, loaded] = [new Resources(packs, controller.signal), new Resources(packs, controller.signal)];
  loaded.endLoad();
  controller.abort(new Error('Too slow'));
  await expect(loading.section('a', asText)).rejects.toThrow('Too slow');
  expect(() => loading.endLoad()).toThrow('Too slow');
  expect(await loaded.section('a', asText)).toBe('123');
});

test('a truncated gzip file is named, and read again once it is whole', async () => {
  const whole = gzipSync('123');
  const resources = new Resources([packOf({ a: whole.subarray(0, 12) })]);
  await expect(resources.section('a', asText)).rejects.toThrow(/The a of pack "toy" .* truncated/);
  packOf({ a: whole });
  expect(await resources.section('a', asText)).toBe('123');
});
