import { Cache, type DialectIdentifier } from '@lahja/core';
import { toProbabilities, wordShare } from './evidence';
import { spellingFeatures } from './features';
import { readModel, type IdentifierModel } from './model';

const CACHED_WORDS = 30_000;

/**
 * Opens a file that `trainIdentifier` wrote. `name` is how errors refer to it. With no words, all dialects are equally likely.
 *
 * @example
 * openIdentifier(bytes, 'identify.bin').probabilities(['شو', 'بدك']); // { lev: 0.99, … }
 */
export function openIdentifier(bytes: Uint8Array, name: string): DialectIdentifier {
  const model = readModel(bytes, name);
  const { dialects, unit } = model;
  const buckets = bucketsOf(model.keys);
  const cache = new Cache(CACHED_WORDS, (word) => scoreWord(model, buckets, word), true);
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

function scoreWord({ dialects, keys, weights }: IdentifierModel, buckets: Uint32Array, word: string): number[] {
  const scores = dialects.map(() => 0);
  for (const feature of spellingFeatures(word)) {
    const row = indexOfKey(keys, buckets, feature);
    if (row < 0) continue;
    for (let at = 0; at < scores.length; at++) scores[at] += weights[row * scores.length + at];
  }
  return scores;
}

/** Keys are sorted hashes, so their top bits say nearly where each one is. */
const BUCKET_BITS = 15;

function bucketOf(key: number): number {
  return (key >> (32 - BUCKET_BITS)) + (1 << (BUCKET_BITS - 1));
}

/** Where each bucket's keys start. */
function bucketsOf(keys: Int32Array): Uint32Array {
  const starts = new Uint32Array((1 << BUCKET_BITS) + 1);
  for (let at = 0; at < keys.length; at++) starts[bucketOf(keys[at]) + 1]++;
  for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
  return starts;
}

function indexOfKey(keys: Int32Array, buckets: Uint32Array, key: number): number {
  for (let at = buckets[bucketOf(key)]; at < buckets[bucketOf(key) + 1]; at++) if (keys[at] === key) return at;
  return -1;
}
