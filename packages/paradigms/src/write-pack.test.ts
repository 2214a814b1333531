import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Pack } from '@lahja/core';
import { writePack } from './write-pack';

/** How many more files may be opened for writing before the disk fails. */
let mockWrites = Infinity;
jest.mock('node:fs/promises', () => {
  const real = jest.requireActual<typeof import('node:fs/promises')>('node:fs/promises');
  const open = async (path: string, flags: string): Promise<unknown> => {
    const file = await real.open(path, flags);
    if (mockWrites-- > 0) return file;
    await file.close();
    throw new Error('the disk is full');
  };
  return { ...real, open };
});

const scratch = mkdtempSync(join(tmpdir(), 'lahja-write-'));
afterAll(() => rmSync(scratch, { recursive: true }));
afterEach(() => void (mockWrites = Infinity));

function packOf(content: string): Pack {
  const bytes = new TextEncoder().encode(content);
  const manifest = { format: 1, name: 'mine', version: content, bases: [], tables: { forms: ['forms.tsv'] } };
  return { manifest, sections: { lexicon: bytes, 'fast.mine': bytes, 'tables/forms.tsv': bytes } };
}

/** The manifest's version, and the content of each file that it names. */
function contentsOf(folder: string): string[] {
  const { version, root = '', files } = JSON.parse(readFileSync(join(folder, 'pack.json'), 'utf8'));
  const named = [...Object.values<string>(files), 'tables/forms.tsv'];
  return [version, ...named.map((file) => readFileSync(join(folder, root, file), 'utf8'))];
}

test.each([0, 1, 2, 3, 4, 5, 6, 7])('a write that stops at file %i leaves one pack whole', async (writes) => {
  const folder = join(scratch, `stopped-${writes}`);
  await writePack(packOf('old'), folder);
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  mockWrites = writes;
  await expect(writePack(packOf('new'), folder)).rejects.toThrow('the disk is full');
  expect(contentsOf(folder)).toEqual(Array(4).fill(writes < 4 ? 'old' : 'new'));

  mockWrites = Infinity;
  await writePack(packOf('last'), folder);
  expect(contentsOf(folder)).toEqual(Array(4).fill('last'));
  expect(readdirSync(folder).sort()).toEqual(['fast.bin', 'lexicon.bin', 'notes.txt', 'pack.json', 'tables']);
});

test.each([
  ['thesis.docx', 'text'],
  ['pack.json', '{"name":"another program"}'],
])('a folder with a %s is not overwritten', async (file, content) => {
  const folder = join(scratch, file);
  mkdirSync(folder);
  writeFileSync(join(folder, file), content);
  await expect(writePack(packOf('new'), folder)).rejects.toThrow('is not a pack');
  expect(readdirSync(folder)).toEqual([file]);
});
