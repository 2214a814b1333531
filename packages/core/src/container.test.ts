import fc from 'fast-check';
import { BINARY_FORMAT, readContainer, writeContainer } from './container';

const ARRAYS = { odd: Uint8Array.of(1, 2, 3), none: new Int16Array(0), floats: Float32Array.of(0.5, -2) };
const FILE = writeContainer('sample', { title: 'لهجة' }, ARRAYS);
const read = (bytes: Uint8Array, kind = 'sample'): unknown => readContainer(bytes, kind, 'x.bin');

test('what is written reads back, wherever it lies in memory', () => {
  for (const bytes of [FILE, Uint8Array.of(0, ...FILE).subarray(1)]) {
    expect(read(bytes)).toEqual({ meta: { title: 'لهجة' }, arrays: ARRAYS });
  }
});

test('a file cut anywhere is truncated', () => {
  for (let length = 0; length < FILE.length; length++) {
    expect(() => read(FILE.subarray(0, length))).toThrow(/^x.bin is truncated/);
  }
});

test('a bit flipped after the format is noticed', () => {
  const flips = fc.property(fc.integer({ min: 8, max: FILE.length - 1 }), fc.nat(7), (at, bit) => {
    expect(() => read(FILE.with(at, FILE[at] ^ (1 << bit)))).toThrow(/^x.bin is (damaged|truncated)/);
  });
  fc.assert(flips, { seed: 1, numRuns: 300 });
});

test.each([
  [FILE.with(4, BINARY_FORMAT + 1), 'sample', /newer than.*Upgrade/],
  [Uint8Array.of(...FILE, 0, 0, 0, 0), 'sample', /is damaged/],
  [new TextEncoder().encode('<!doctype html><title>Not found</title>'), 'sample', /is not a Lahja sample file/],
  [FILE, 'lexicon', /holds a sample, where a lexicon was expected/],
])('bad file %# is refused with its reason', (bytes, kind, message) => {
  expect(() => read(bytes, kind)).toThrow(
    expect.objectContaining({ code: 'bad-pack', message: expect.stringMatching(message) }),
  );
});
