import { Cache, type DialectIdentifier } from '@lahja/core';
import { toProbabilities, wordShare } from './evidence';
import { spellingFeatures } from './features';
import { readModel, type IdentifierModel } from './model';

const CACHED_WORDS = 100_000;

/**
 * Opens a file that `trainIdentifier` wrote. `name` is how errors refer to it. With no words, all dialects are equally likely.
 *
 * @example
 * openIdentifier(bytes, 'identify.bin').probabilities(['شو', 'بدك']); // { lev: 0.99, … }
 */
export function openIdentifier(bytes: Uint8Array, name: string): DialectIdentifier {
  const model = readModel(bytes, name);
  const { dialects, unit } = model;
  const cache = new Cache(CACHED_WORDS, (word) => scoreWord(model, word));
  const totals = new Float64Array(dialects.length);
  return {
    probabilities(words: readonly string[]): Record<string, number> {
      totals.fill(0);
      for (const word of words) {
        const scores = cache.get(word);
        for (let at = 0; at < scores.length; at++) totals[at] += scores[at];
      }
      toProbabilities(totals, unit * wordShare(words.length));
      const result: Record<string, number> = {};
      for (let at = 0; at < dialects.length; at++) result[dialects[at]] = totals[at];
      return result;
    },
  };
}

function scoreWord({ dialects, keys, weights }: IdentifierModel, word: string): number[] {
  const scores = dialects.map(() => 0);
  for (const feature of spellingFeatures(word)) {
    const row = indexOfKey(keys, feature);
    if (row < 0) continue;
    for (let at = 0; at < scores.length; at++) scores[at] += weights[row * scores.length + at];
  }
  return scores;
}

/** A binary search, so that opening a model builds no table. */
function indexOfKey(keys: Int32Array, key: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low < keys.length && keys[low] === key ? low : -1;
}
