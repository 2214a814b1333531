import fc from 'fast-check';
import { IntMap } from './int-map';

test('it holds what a Map holds, through growing', () => {
  const entries = fc.array(fc.tuple(fc.oneof(fc.integer(), fc.nat(9)), fc.integer({ min: 1 })), { size: 'medium' });
  const holds = fc.property(entries, fc.integer(), (given, other) => {
    const [map, expected] = [new IntMap(0), new Map(given)];
    for (const [key, value] of given) map.set(key, value);
    for (const key of [...expected.keys(), other, 0]) expect(map.get(key)).toBe(expected.get(key) ?? 0);
  });
  fc.assert(holds, { seed: 1 });
});
