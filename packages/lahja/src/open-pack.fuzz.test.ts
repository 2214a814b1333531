import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSection, withBases } from '@lahja/core';
import fc from 'fast-check';
import { expectToCope, FUZZ_TIMEOUT, mutatedJson, mutatedText } from '../../../fixtures/mutations';
import { load } from './load';
import { openPack, withShipped } from './open-pack';

jest.setTimeout(FUZZ_TIMEOUT);

const SOURCE = 'fixtures/packs/sudanese';
const MANIFEST = { ...JSON.parse(readFileSync(join(SOURCE, 'pack.json'), 'utf8')), root: '', baseFolders: {} };
const folder = mkdtempSync(join(tmpdir(), 'lahja-'));
beforeAll(() => cpSync(SOURCE, folder, { recursive: true }));
afterAll(() => rmSync(folder, { recursive: true }));

async function open(json: string): Promise<void> {
  writeFileSync(join(folder, 'pack.json'), json);
  const pack = await openPack(folder);
  withBases(pack.manifest.name, withShipped([pack]));
  await readSection(pack, 'lexicon');
}

test('a damaged pack.json opens or is refused', () => {
  const json = JSON.stringify(MANIFEST);
  return expectToCope(fc.oneof(mutatedJson(json), mutatedText(json)), open, 150);
});

test('a damaged pack in memory loads or is refused', () => {
  const manifest = { format: 1, name: 'mine', version: '1', bases: ['base'], declares: { pos: ['clitic'] } };
  const ownBases = [{ manifest: { ...manifest, name: 'base', bases: ['egy'] }, sections: { lexicon: 'bytes' } }];
  const json = JSON.stringify({ manifest, sections: { lexicon: 'bytes' }, ownBases });
  const bytes = readFileSync(join(SOURCE, 'lexicon.bin'));
  const use = async (text: string): Promise<unknown> =>
    (await load({ pack: JSON.parse(text, (_, it) => (it === 'bytes' ? bytes : it)) })).disambiguate('كتب');
  return use(json).then(() => expectToCope(mutatedJson(json), use, 40));
});

test.each([
  [{ tables: { forms: 'forms.tsv' } }, '"tables.forms" should be Array, but is String'],
  [{ files: { lexicon: '../lexicon.bin' } }, 'where a file in its folder was expected'],
  [{ root: 'data:,' }, 'where a file in its folder was expected'],
  [{ baseFolders: { mine: '//[' } }, 'where a folder was expected'],
  [{ baseFolders: { mine: '.' } }, 'is among its own bases'],
])('%j is refused', async (change, message) => {
  await expect(open(JSON.stringify({ ...MANIFEST, ...change }))).rejects.toThrow(message);
});
