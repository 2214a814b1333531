import { compileLexicon } from '@lahja/paradigms';
import { compileToy } from '../../../../fixtures/toy/compile';
import { Lexicon } from './lexicon';
import { writeLexicon } from './write';

test('every lexeme, stem and affix that is written reads back', async () => {
  const tables = compileLexicon((await compileToy()).source);
  const lexicon = new Lexicon('toy', writeLexicon(tables));

  expect(lexicon.size).toBe(tables.lexemes.length);
  for (const { lemma, pos, root, gloss, stems } of tables.lexemes) {
    const index = lexicon.lexemesSpelled(lemma).find((it) => lexicon.lexeme(it).pos === pos)!;
    expect(lexicon.lexeme(index)).toMatchObject({ lemma, root, gloss });
    const read = stems.map((_, at) => lexicon.stem(lexicon.firstStem(index) + at));
    expect(read).toMatchObject(stems.map(({ form, tag, features }) => ({ form, tag, features })));
  }
  for (const side of ['prefixes', 'suffixes'] as const) {
    const read = Array.from({ length: lexicon[side].size }, (_, at) => lexicon[side].at(at));
    expect(read).toHaveLength(tables[side].length);
    for (const { morphs, keys, features } of tables[side]) {
      expect(read).toContainEqual(expect.objectContaining({ morphs, keys, features }));
    }
  }
});

test('a truncated lexicon is named by its pack', async () => {
  const bytes = (await compileToy()).pack.sections.lexicon as Uint8Array;
  expect(() => new Lexicon('toy', bytes.subarray(0, 100))).toThrow(/^The lexicon of pack "toy" is truncated/);
});
