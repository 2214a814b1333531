import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expectToCope, FUZZ_TIMEOUT, mutatedJson, mutatedText } from '../../../fixtures/mutations';
import { readPackSource } from './pack-folder';
import { Inventory } from './tables/inventory';

jest.setTimeout(FUZZ_TIMEOUT);

const MANIFEST = JSON.stringify({
  ...JSON.parse(readFileSync('fixtures/toy/pack.json', 'utf8')),
  declares: { pos: ['x'] },
});
const folder = mkdtempSync(join(tmpdir(), 'lahja-'));
beforeEach(() => cpSync('fixtures/toy', folder, { recursive: true }));
afterAll(() => rmSync(folder, { recursive: true }));

test('a damaged pack.json is read or refused', () =>
  expectToCope(
    fc.oneof(mutatedJson(MANIFEST), mutatedText(MANIFEST)),
    async (json) => {
      writeFileSync(join(folder, 'pack.json'), json);
      return new Inventory((await readPackSource(folder, () => folder)).declares);
    },
    100,
  ));

test('a table that is not UTF-8 is refused', async () => {
  writeFileSync(join(folder, 'tables', 'joins.tsv'), Uint8Array.of(0xdf, 0xca, 0xc8));
  await expect(readPackSource(folder, String)).rejects.toThrow('joins.tsv: the text is not UTF-8');
});
