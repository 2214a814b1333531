import { respellByEtymology, yieldToWritten } from './conventional';
import { newLexeme, type Lexeme } from './lexeme';
import { Lexicon } from './lexicon';

function lexicon(...lexemes: Lexeme[]): Lexicon {
  const result = new Lexicon();
  for (const lexeme of lexemes) result.add(lexeme);
  return result;
}

const glossed = (lemma: string, pos: string, gloss: string): Lexeme => newLexeme(lemma, pos, { glosses: [gloss] });

test.each([
  ['كِتِير', 'many', 'كَثِير', 'many', 'كِثِير'],
  ['نِضِيف', 'clean', 'نَظِيف', 'cleaned', 'نِظِيف'],
  ['فَتاه', 'girl', 'فَتاة', 'girl', 'فَتاة'],
  ['دافِي', 'warm', 'ضافِي', 'ample', 'دافِي'],
])('%s "%s" beside MSA %s "%s" is spelled %s', (typed, sense, formal, formalSense, expected) => {
  const dialect = lexicon(glossed(typed, 'adj', sense));
  respellByEtymology(dialect, lexicon(glossed(formal, 'adj', formalSense)), lexicon());
  expect(dialect.all().map(({ lemma }) => lemma)).toEqual([expected]);
});

test("a verb's forms and root follow its lemma, but its prefix stays", () => {
  const verb = { ...glossed('اِتْكاتِر', 'verb', 'multiply'), root: 'كتر', forms: { impf: ['يِتْكاتِر'] } };
  const dialect = lexicon(verb);
  respellByEtymology(dialect, lexicon(glossed('تَكاثَر', 'verb', 'multiply')), lexicon());
  expect(dialect.all()).toMatchObject([{ lemma: 'اِتْكاثِر', root: 'كثر', forms: { impf: ['يِتْكاثِر'] } }]);
});

test('a learned word yields to the written one only in the same sense', () => {
  const dialect = lexicon(glossed('فْلُوس', 'noun', 'money'), glossed('نَفَس', 'noun', 'breath'));
  yieldToWritten(dialect, lexicon(glossed('فِلُوس', 'noun', 'money'), glossed('نِفْس', 'noun', 'appetite')));
  expect(dialect.all().map(({ lemma }) => lemma)).toEqual(['نَفَس']);
});
