import { Lexicon, LexiconAnalyzer, realize, writeLexicon } from '@lahja/core';
import fc from 'fast-check';
import { expectToCope, FUZZ_TIMEOUT, mutatedText } from '../../../../fixtures/mutations';
import { readPackSource } from '../pack-folder';
import { compileLexicon, type PackSource, type TableKind } from './compile';

jest.setTimeout(FUZZ_TIMEOUT);

function use(source: PackSource): void {
  const analyzer = new LexiconAnalyzer([new Lexicon('mine', writeLexicon(compileLexicon(source)))]);
  for (const word of ['بيكتبوها', 'وبالمدرسه', 'والزعتر']) analyzer.candidates(word).map(realize);
}

test.each([
  ['fixtures/toy', 150],
  ['fixtures/packs/sudanese', 15],
])('a damaged table of %s compiles and analyzes words, or is refused', async (folder, runs) => {
  const { tables } = await readPackSource(folder, String);
  // Word lists need a base's classes.
  if (tables.classes === undefined) delete tables.lexemes;
  const changes = Object.entries(tables).map(([kind, [file]]) =>
    mutatedText(file.text).map((text) => ({ [kind]: [{ ...file, text }] })),
  );
  use({ tables });
  await expectToCope(fc.oneof(...changes), (change) => use({ tables: { ...tables, ...change } }), runs);
});

test.each<[TableKind, string, string]>([
  ['parts', 'verb | past1 | lemma | [ي-ا] | - | -', 'expected a pattern with only letters'],
  ['parts', 'verb | past1 | lemma | - | - | impf:[ي', 'expected each ['],
  ['joins', `${'ـ'.repeat(40)}ا | - | - | - | - | -`, 'expected at most 4 of ـ'],
  ['variants', 'ُوا | SUBJ | و | 30', 'expected a cost from 0 to 25'],
  ['spellings', '0 | 0 | any | 0.1', 'expected typed or conventional letters'],
])('in %s, "%s" is refused', async (kind, row, problem) => {
  const { tables } = await readPackSource('fixtures/toy', String);
  const text = tables[kind]![0].text + row.replaceAll(' | ', '\t');
  expect(() => use({ tables: { ...tables, [kind]: [{ name: 'mine.tsv', text }] } })).toThrow(problem);
});

test('clitics that each have a position of their own are refused before they multiply', async () => {
  const { tables } = await readPackSource('fixtures/toy', String);
  const rows = Array.from({ length: 40 }, (_, at) => `${at + 3}\tش\tNEG_PART\t-\t-\t-`);
  const clitics = [{ name: 'mine.tsv', text: tables.clitics![0].text + rows.join('\n') }];
  expect(() => use({ tables: { ...tables, clitics } })).toThrow('combine in at most 20000 ways');
});
