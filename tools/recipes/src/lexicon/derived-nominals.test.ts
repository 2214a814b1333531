import { addDerivedNominals } from './derived-nominals';
import { newLexeme } from './lexeme';
import { Lexicon } from './lexicon';
import { WordCounts } from './sources/raw-text';

test.each([
  ['ٱِنْخَرَط', 'يَنْخَرِط', 'المنخرطين', ['مُنْخَرِط']],
  ['ٱِنْخَرَط', 'يَنْخَرِط', 'الانخراط', ['ٱِنْخِراط']],
  ['تَخاصَم', 'يَتَخاصَم', 'المتخاصمون', ['مُتَخاصِم']],
  ['أَنْبَت', 'يُنْبِت', 'الإنبات', ['إِنْبات']],
  ['اِسْتَلْقَى', 'يَسْتَلْقِي', 'المستلقي', ['مُسْتَلْقِي']],
  ['أَنْبَت', 'يُنْبِت', 'الكتاب', []],
])('%s (%s) with %s in text gives %j', (lemma, imperfect, word, expected) => {
  const lexicon = new Lexicon();
  lexicon.add(newLexeme(lemma, 'verb', { forms: { impf: [imperfect] } }));
  addDerivedNominals(lexicon, new WordCounts([`${word} `.repeat(3)]));
  expect(lexicon.all().flatMap((lexeme) => (lexeme.pos === 'verb' ? [] : lexeme.lemma))).toEqual(expected);
});
