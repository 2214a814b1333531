import fc from 'fast-check';
import { shareTwoConsonants } from './consonants';
import { EditWeights, weighEdits } from './edit-weights';
import { editsBetween } from './letter-edits';
import { Lookalikes } from './lookalikes';
import { NeighbourIndex } from './neighbours';
import { toUnitRows } from './similarity';
import { packWords, Vocabulary } from './vocabulary';
import { whiten } from './whiten';

const word = fc.string({ unit: fc.constantFrom(...'ابتث'), minLength: 1, maxLength: 6 });
const words = fc.uniqueArray(word, { minLength: 1, maxLength: 40, size: 'max' });
const repeated = (count: number, typed: string, usual: string) => Array(count).fill({ typed, usual });
const weights = new EditWeights(
  weighEdits([...repeated(9, 'ت', 'ث'), ...repeated(7, 'ا', ''), ...repeated(6, '', 'ب')]),
);
const numbers = (count: number): Float32Array =>
  Float32Array.from(fc.sample(fc.noBias(fc.integer({ min: -1000, max: 1000 })), { seed: 1, numRuns: count }));

test('the edits between two words are as many as their edit distance, up to two', () => {
  const unweighted = new EditWeights([]);
  const property = fc.property(word, word, (a, b) => {
    const distance = unweighted.distance(a, b);
    expect(editsBetween(a, b)?.length).toBe(distance <= 2 ? distance : undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a frequent edit costs less than a rare one, and only in its own direction', () => {
  expect(weights.distance('كتير', 'كثير')).toBeLessThan(weights.distance('انتا', 'انت'));
  expect(weights.distance('كثير', 'كتير')).toBe(1);
});

test('lookalikes include every word within two edits', () => {
  const property = fc.property(words, word, (all, query) => {
    const lookalikes = new Lookalikes(all.length);
    all.forEach((it) => lookalikes.add(it));
    const found = lookalikes.find(query);
    expect(all.filter((it, at) => editsBetween(query, it) !== undefined && !found.has(at))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('a vocabulary finds what comparing with each word would', () => {
  const property = fc.property(words, word, (all, query) => {
    const sorted = [...all].sort();
    const vocabulary = new Vocabulary(packWords(sorted));
    const near = [...vocabulary.near(query, weights, 0.85).keys()].map((at) => vocabulary.at(at));
    expect(near.sort()).toEqual(sorted.filter((it) => weights.distance(query, it) <= 0.85));
    expect(vocabulary.indexOf(query)).toBe(sorted.indexOf(query));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['كتير', 'كثير', true],
  ['كتب', 'بتك', false],
  ['قال', 'قيل', true],
  ['آه', 'اه', false],
])('%s and %s share two consonants in order: %s', (a, b, expected) => {
  expect(shareTwoConsonants(a, b)).toBe(expected);
});

test('a full search finds the ten nearest words, and a short one loses none of them', () => {
  const space = { words: Array.from({ length: 300 }, (_, at) => `${at}`), dimensions: 7, values: numbers(2100) };
  const cosine = (a: number, b: number): number => {
    const [x, y] = [a, b].map((row) => [...space.values.subarray(row * 7, row * 7 + 7)]);
    return x.reduce((sum, value, at) => sum + value * y[at], 0) / Math.hypot(...x) / Math.hypot(...y);
  };
  const [full, short] = [300, 1].map((breadth) => new NeighbourIndex(space, breadth, false));
  for (let own = 0; own < 20; own++) {
    const others = space.words.filter((it) => +it !== own);
    const isEven = (it: string): boolean => +it % 2 === 0;
    const nearest = [...others].sort((a, b) => cosine(own, +b) - cosine(own, +a)).slice(0, 10);
    expect(full.among(`${own}`, others, 10, isEven)).toEqual(nearest.filter(isEven));
    expect(short.among(`${own}`, others, 10, isEven)).toEqual(expect.arrayContaining(nearest.filter(isEven)));
  }
});

test('whitening spreads out vectors that crowd along one direction', () => {
  const rows = numbers(8000).map((value, at, all) => 500 + value / 2 + all[at - (at % 8)]);
  const meanProduct = (a: number, b: number): number =>
    rows.reduce((sum, value, at) => (at % 8 === a ? sum + value * rows[at - a + b] : sum), 0) / 1000;
  toUnitRows(rows, 8);
  expect(meanProduct(1, 2)).toBeGreaterThan(0.05);
  whiten(rows, 8);
  expect(meanProduct(1, 2)).toBeCloseTo(0, 1.5);
  expect(meanProduct(3, 3)).toBeCloseTo(1 / 8, 1.5);
});
