import { LexiconAnalyzer, type LabelledWord } from '@lahja/core';
import { compileToy } from '../../../fixtures/toy/compile';
import { toExamples, type Example } from './examples';
import { FastTagger } from './fast-tagger';
import { trainWeights } from './trainer';
import { toWeights } from './weights';

// كتب is a noun after في and a verb after هو. One corpus says so by its lemmas, the other by its parts of speech.
const SENTENCES: LabelledWord[][] = [
  [{ word: 'في' }, { word: 'كتب', lemma: 'كتاب' }],
  [{ word: 'هو' }, { word: 'كتب', pos: ['verb'] }],
];

let analyzer: LexiconAnalyzer;
let examples: Example[];
beforeAll(async () => {
  analyzer = new LexiconAnalyzer([(await compileToy()).lexicon]);
  examples = toExamples(new Array<LabelledWord[][]>(10).fill(SENTENCES).flat(), analyzer);
});

test.each([
  ['في كتب', 'noun'],
  ['هو كتب', 'verb'],
  ['في درس', 'noun'],
  ['هو درس', 'verb'],
])('after training on كتب alone, %s ends in a %s', (sentence, pos) => {
  const { shared, byDialect } = trainWeights(examples, { start: () => [] });
  const tagger = new FastTagger((dialect) => [toWeights(shared), toWeights(byDialect.get(dialect)!)]);
  const words = sentence.split(' ').map((word) => tagger.score(word, analyzer.candidates(word), 'toy'));
  const right = words[1].candidates.findIndex(({ stem }) => stem.lexeme.pos === pos);
  expect(tagger.rank(words, 'toy')[1][right]).toBeGreaterThan(0.8);
});

test('the same seed gives the same weights', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => trainWeights(examples, { start: () => [], seed }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
