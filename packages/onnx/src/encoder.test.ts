import { hashText, type Normalizer } from '@lahja/core';
import { Encoder } from './encoder';

const vocabulary = {
  dialects: ['toy'],
  heads: [],
  characters: 'بتك',
  words: Int32Array.from(['عشان', 'مدرسه'], (word) => hashText(word)),
  lemmas: new Int32Array(),
  forms: new Int32Array(),
};
const normalizer = { canonical: (word: string) => (word === 'عشاان' ? 'عشان' : word) } as Normalizer;

test.each([
  ['عشان', 1],
  ['عشاان', 1],
  ['مدرسة', 2],
  ['كتاب', 0],
])('%s has the vector in row %i', (word, row) => {
  expect(new Encoder(vocabulary, normalizer).encodeWords([word]).vectors[0]).toBe(row);
});

test('letters are padded, and a long word is read by its two ends', () => {
  const { letters, lengths, width } = new Encoder(vocabulary).encodeWords(['كتاب', `ك${'ت'.repeat(30)}ب`, '']);
  expect([...lengths]).toEqual([4, 12, 1]);
  expect([...letters.subarray(0, 5)]).toEqual([3, 2, 0, 1, 0]);
  expect([letters[width], letters[2 * width - 1]]).toEqual([3, 1]);
});
