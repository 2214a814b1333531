import type { SeenLexeme } from './cells';
import { completeClass, mergeClasses } from './complete';
import { Neighbours } from './neighbours';
import { applyRewrite, rewriteOf } from './rewrite';
import { abstractStem, fillTemplate, radicalsOf, templateOf } from './template';

/** A noun with the stem of each slot that the corpus shows. */
function noun(lemma: string, stems: Record<string, string>): SeenLexeme {
  const cells = Object.entries(stems).map(([slot, stem]) => ({
    slot,
    prefix: '',
    stem: abstractStem(stem, lemma),
    suffix: '',
    bound: false,
  }));
  return { lemma, pos: 'noun', cells, count: 1 };
}

test.each([
  ['كِتاب', '1ِ2ا3', 'كُتُب', '1ُ2ُ3'],
  ['قال', '1ا2', 'قول', '1و2'],
  ['سَأَل', '1َأَ2', 'سئل', '1ئ2'],
  ['مَدّ', '1َ2ّ', 'مدد', '122'],
  ['ثَمَن', '1َ2َ3', 'تمن', 'ت23'],
])('%s has the template %s, and its stem %s is %s', (lemma, template, stem, abstracted) => {
  expect([templateOf(lemma), abstractStem(stem, lemma)]).toEqual([template, abstracted]);
  expect(fillTemplate(abstracted, radicalsOf(lemma))).toBe(stem);
});

test.each([
  ['1َ2َى', '1َ2َي', '1ِ2ْ3َ4َى', '1ِ2ْ3َ4َي'],
  ['ا12ي', '12ي', 'ا1234', '1234'],
  ['1ا2', '1و2', '123', undefined],
])('what turns %s into %s turns %s into %s', (lemma, stem, other, expected) => {
  expect(applyRewrite(rewriteOf(lemma, stem), other)).toBe(expected);
});

describe('completion', () => {
  const lexemes = [
    noun('درس', { s: 'درس', p: 'دروس', d: 'درس' }),
    noun('قلب', { s: 'قلب', p: 'قلوب' }),
    noun('قلم', { s: 'قلم', p: 'اقلام' }),
    noun('علم', { p: 'اعلام' }),
    noun('حمل', { p: 'احمال' }),
    noun('مكتب', { s: 'مكتب', p: 'مكاتب' }),
  ];

  test('classes merge only if they agree on the slots that they share', () => {
    const merged = mergeClasses(lexemes);
    const [lesson, heart, pen, flag, , desk] = lexemes.map((lexeme) => merged.get(lexeme));
    expect([lesson === heart, pen === flag, lesson === pen, lesson === desk]).toEqual([true, true, false, false]);
    expect([...flag!.keys()].sort()).toEqual(['p', 's']);
  });

  test.each([
    ['ملعب', 'ملاعب'],
    ['رقم', 'ارقام'],
  ])('the plural of %s comes from the nearest classes: %s', (lemma, plural) => {
    const cells = completeClass(noun(lemma, { s: lemma }), new Neighbours(lexemes));
    const plurals = cells.filter(({ slot, cost }) => slot === 'p' && cost === 0);
    expect(cells[0]).toMatchObject({ slot: 's', seen: true });
    expect(plurals.map(({ stem }) => fillTemplate(stem, radicalsOf(lemma)))).toEqual([plural]);
  });
});
