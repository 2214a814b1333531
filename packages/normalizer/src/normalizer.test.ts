import { countWords, frequentWords } from './count-words';
import { learnSpellings } from './learn';
import { EmbeddingNormalizer } from './normalizer';
import type { WordVectors } from './read-vectors';
import { writeSpellings } from './spellings';

/** A space where the words of each group have one vector, and the groups are at right angles. */
function space(groups: string[][]): WordVectors {
  const values = groups.flatMap((group, at) => group.flatMap(() => groups.map((_, other) => Number(other === at))));
  return { words: groups.flat(), dimensions: groups.length, values: Float32Array.from(values) };
}

const SHARED = [
  ['مدرسة', 'مدرسه'],
  ['حلوة', 'حلوه'],
  ['قهوة', 'قهوه'],
  ['لغة', 'لغه'],
  ['سيارة', 'عربية'],
  ['آية', 'جميلة'],
];
// كاتب "writer" and كتاب "book" share a topic, and not a role.
const wide = space([...SHARED, ['كتاب', 'كاتب'], ['قلم', 'عامل']]);
const narrow = space([...SHARED, ['كتاب', 'قلم'], ['كاتب', 'عامل']]);
const spellings = learnSpellings({ words: wide.words, wide, narrow, neighbours: 1 });
const normalizer = new EmbeddingNormalizer(writeSpellings(spellings));

test.each([
  ['مدرسه', 'مدرسة', 'a neighbour in both spaces'],
  ['مدرسة', 'مدرسة', 'the commoner spelling'],
  ['كاتب', 'كاتب', 'a neighbour in one space'],
  ['عربية', 'عربية', 'a neighbour over two edits away'],
  ['جميله', 'جميلة', 'a rare word, one learned edit away'],
  ['جميلو', 'جميلو', 'a rare word, one unseen edit away'],
  ['آيه', 'آيه', 'a rare word without two consonants'],
  ['hello', 'hello', 'not Arabic'],
  ['', '', 'nothing'],
])('%s maps to %s: %s', (typed, usual) => {
  expect(normalizer.canonical(typed)).toBe(usual);
});

test('weighs the edits between neighbours', () => {
  expect(normalizer.edits).toEqual([{ typed: 'ه', usual: 'ة', count: 4, cost: 0.139 }]);
});

test('a smaller file keeps the mappings', () => {
  const small = new EmbeddingNormalizer(writeSpellings(spellings, 1));
  expect(['قهوه', 'جميله'].map((word) => small.canonical(word))).toEqual(['قهوة', 'جميله']);
});

test('counts plain Arabic words, and limits them by count and by number', async () => {
  const counts = await countWords(['بَيْت بيـت بيت ok 3', 'باب، باب شباك']);
  expect(frequentWords(counts, { minCount: 2 })).toEqual(['بيت', 'باب']);
  expect(frequentWords(counts, { minCount: 1, maxVocab: 1 })).toEqual(['بيت']);
});

test('refuses bad options', () => {
  expect(() => learnSpellings({ words: wide.words, wide, distance: -1 })).toThrow(/from 0 up for the option distance/);
  expect(() => learnSpellings({ words: ['غائب'], wide })).toThrow(/found none/);
});
