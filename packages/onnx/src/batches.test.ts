import fc from 'fast-check';
import { batchesByLength } from './batches';

test('batches hold every item once, and are bounded', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 96 }), { maxLength: 300, size: 'max' }),
    (lengths) => {
      const batches = batchesByLength(lengths, (length) => length);
      expect(batches.flat()).toEqual([...lengths].sort((a, b) => a - b));
      for (const batch of batches) expect(batch.length * Math.max(...batch)).toBeLessThanOrEqual(1024);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a long sentence does not pad the short ones', () => {
  expect(batchesByLength([3, 90, 4, 3], (length) => length)).toEqual([[3, 3, 4], [90]]);
});
