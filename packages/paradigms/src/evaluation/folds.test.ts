import type { Corpus } from '../corpus/corpus';
import { splitFolds } from './folds';

const text: Corpus = {
  name: 'text',
  kind: 'text',
  sentences: [...'ابتثج'].map((word) => [{ place: word, word }]),
  entries: [],
  ignoredColumns: [],
};
const list: Corpus = {
  ...text,
  kind: 'dictionary',
  sentences: [],
  entries: [{ place: '', lemma: 'بيت', pos: 'noun' }],
};
const letters = ([{ sentences }]: Corpus[]): string => sentences.map(([{ word }]) => word).join('');

test('each sentence is held out once, in consecutive blocks, and a word list never', () => {
  const folds = splitFolds([text, list], 2);
  expect(folds.map(({ training, test }) => [letters(training), letters(test)])).toEqual([
    ['ثج', 'ابت'],
    ['ابت', 'ثج'],
  ]);
  expect(folds.map(({ training, test }) => [training[1].entries.length, test[1].entries.length])).toEqual([
    [1, 0],
    [1, 0],
  ]);
});

test.each([1, 6, 2.5])('%d folds are refused', (count) => {
  expect(() => splitFolds([text], count)).toThrow('Expected from 2 to 5 folds');
});
