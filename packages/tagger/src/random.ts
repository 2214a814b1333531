import { mix } from '@lahja/core';

/** A list in an order that only the seed decides. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const result = [...items];
  for (let at = result.length - 1; at > 0; at--) {
    const other = Math.abs(mix(seed, at)) % (at + 1);
    [result[at], result[other]] = [result[other], result[at]];
  }
  return result;
}
