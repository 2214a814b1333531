import fc from 'fast-check';
import { openIdentifier, trainIdentifier, type DialectText } from '.';

const LINES = {
  north: ['شو بدك تعمل', 'بدي روح هلق', 'شو صار هلق', 'بدنا ناكل اليوم'],
  south: ['عايز تعمل ايه', 'عايز اروح دلوقتي', 'حصل ايه دلوقتي', 'عايزين ناكل اليوم'],
};
const TEXTS: DialectText[] = Object.entries(LINES).flatMap(([dialect, lines]) =>
  lines.map((line) => ({ words: line.split(' '), dialect })),
);
const bytes = trainIdentifier(TEXTS, { epochs: 30 });
const identifier = openIdentifier(bytes, 'toy.bin');

describe('an identifier', () => {
  test.each([
    ['شو بدك', 'north'],
    ['ناكل هلق', 'north'],
    ['عايز ايه', 'south'],
    // Words that it never saw, known by their letters.
    ['وبدكم', 'north'],
    ['عايزة', 'south'],
    ['إيه', 'south'],
  ])('takes %s for %s', (text, dialect) => {
    expect(identifier.probabilities(text.split(' '))[dialect]).toBeGreaterThan(0.6);
  });

  test.each([[[]], [['ظغظ']]])('leans to no dialect given %j', (words: string[]) => {
    expect(identifier.probabilities(words)).toEqual({ north: 0.5, south: 0.5 });
  });

  test('ignores stretched letters', () => {
    expect(identifier.probabilities(['عاااايز'])).toEqual(identifier.probabilities(['عايز']));
  });

  test('grows surer with more evidence, and survives a very long text', () => {
    const north = (count: number): number => identifier.probabilities(Array<string>(count).fill('شو')).north;
    expect(north(4)).toBeGreaterThan(north(1));
    expect(north(500_000)).toBe(1);
  });

  test('gives any words a distribution that does not depend on its cache', () => {
    const word = fc.oneof(fc.constantFrom(...TEXTS.flatMap((text) => text.words)), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const probabilities = identifier.probabilities(words);
        expect(probabilities.north + probabilities.south).toBeCloseTo(1);
        expect(openIdentifier(bytes, 'toy.bin').probabilities(words)).toEqual(probabilities);
      }),
      { seed: 1 },
    );
  });

  test('names a file that is cut short', () => {
    expect(() => openIdentifier(bytes.slice(0, 40), 'toy.bin')).toThrow('toy.bin is truncated');
  });
});

describe('trainIdentifier', () => {
  test('writes the same bytes each time', () => {
    expect(trainIdentifier(TEXTS, { epochs: 30 })).toEqual(bytes);
  });

  test('keeps to the number of features asked for', () => {
    expect(trainIdentifier(TEXTS, { features: 10 }).length).toBeLessThan(300);
  });

  test('refuses texts that are all in one dialect', () => {
    expect(() => trainIdentifier(TEXTS.slice(0, 2))).toThrow('Expected texts in at least two dialects, but got 1');
  });
});
