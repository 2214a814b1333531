import { hashText } from '@lahja/core';
import fc from 'fast-check';
import { entriesOf, readWeights, toWeights, WeightTable, writeWeights } from './weights';

const entries = fc.uniqueArray(
  fc.tuple(
    fc.string().map((name) => hashText(name)),
    fc.integer({ min: 1, max: 500 }).map((it) => (it % 2 ? it : -it) / 64),
  ),
  { selector: ([key]) => key },
);

test('weights read back, and a table adds up its layers', () => {
  const roundTrip = fc.property(entries, (given) => {
    const read = readWeights(writeWeights(toWeights(given, 'shared')), 'weights');
    expect([read.base, new Map(entriesOf(read))]).toEqual(['shared', new Map(given)]);
    const table = new WeightTable([read, read]);
    for (const [key, value] of given) expect(table.get(key)).toBe(2 * value);
    expect(table.get(hashText('غريب'))).toBe(0);
  });
  fc.assert(roundTrip, { seed: 1 });
});

test('a weight too large is clipped, and one too small is left out', () => {
  const stored = toWeights(new Map<number, number>().set(1, 1000).set(2, 0.001));
  expect([...entriesOf(stored)]).toEqual([[1, expect.closeTo(128, 1)]]);
});

test('keys that share a slot keep their weights, asked for alone or together', () => {
  const keys = Int32Array.from([5, 6, 5 + (1 << 20), 5 - (1 << 22), 6 + (1 << 25), 7, 5 + (1 << 24)]);
  const table = new WeightTable([toWeights([...keys.subarray(0, 6)].map((key, at) => [key, at + 1]))]);
  const together = new Float64Array(keys.length);
  table.getAll(keys, keys.length, together);
  expect([...together]).toEqual([1, 2, 3, 4, 5, 6, 0]);
  expect([...keys].map((key) => table.get(key))).toEqual([...together]);
});
