import { typist } from './typing-noise';

const WORDS: string[] = Array(3000).fill('أثاثة');

test('retypes the given share of words, the same way for the same seed', () => {
  const noisy = WORDS.map(typist(1, 1 / 3));
  expect(noisy.filter((word) => word !== 'أثاثة').length / WORDS.length).toBeCloseTo(1 / 3, 1.3);
  expect(noisy).toEqual(expect.arrayContaining(['اثاثة', 'أثاثه', 'أتاثة', 'أثاااثة']));
  expect(WORDS.map(typist(1, 1 / 3))).toEqual(noisy);
  expect(WORDS.map(typist(2, 1 / 3))).not.toEqual(noisy);
});

test('leaves all but Arabic words alone', () => {
  expect(['2024', 'ok', '،', 'و'].map(typist(1, 1))).toEqual(['2024', 'ok', '،', 'و']);
});
