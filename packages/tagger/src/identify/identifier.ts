import { hashText, type DialectIdentifier } from '@lahja/core';
import { toProbabilities, wordShare } from './evidence';
import { spellingFeatures } from './features';
import { readModel, type IdentifierModel } from './model';

const CACHED_WORDS = 1 << 16;
/** A row of the cache starts with two hashes of its word. */
const NAME_SIZE = 2;

/**
 * Opens a file that `trainIdentifier` wrote. `name` is how errors refer to it. With no words, all dialects are equally likely.
 *
 * @example
 * openIdentifier(bytes, 'identify.bin').probabilities(['شو', 'بدك']); // { lev: 0.99, … }
 */
export function openIdentifier(bytes: Uint8Array, name: string): DialectIdentifier {
  return new Identifier(readModel(bytes, name));
}

class Identifier implements DialectIdentifier {
  private readonly model: IdentifierModel;
  /** An open-addressed table, where a feature's key and its weights lie side by side. A key's lowest bit marks it as there. */
  private readonly keys: Int32Array;
  private readonly weights: Int8Array;
  private readonly rowSize: number;
  private readonly mask: number;
  /** Recent words' scores, each in the row that its hash names. */
  private readonly cache: Int32Array;
  private readonly totals: Float64Array;

  constructor(model: IdentifierModel) {
    const { keys, weights, dialects } = model;
    this.rowSize = 1 + Math.ceil(dialects.length / 4);
    this.mask = (1 << Math.ceil(Math.log2(keys.length * 1.5 + 2))) - 1;
    this.keys = new Int32Array((this.mask + 1) * this.rowSize);
    this.weights = new Int8Array(this.keys.buffer);
    for (let index = 0, next = 0; index < keys.length; index++) {
      const row = this.rowFor(keys[index]);
      this.keys[row] = (keys[index] << 1) | 1;
      for (let at = 0; at < dialects.length; at++) this.weights[(row + 1) * 4 + at] = weights[next++];
    }
    this.model = model;
    this.cache = new Int32Array(CACHED_WORDS * (NAME_SIZE + dialects.length));
    this.totals = new Float64Array(dialects.length);
  }

  probabilities(words: readonly string[]): Record<string, number> {
    const { totals, cache } = this;
    const { dialects, unit } = this.model;
    totals.fill(0);
    for (const word of words) {
      const row = this.rowOf(word);
      for (let at = 0; at < totals.length; at++) totals[at] += cache[row + at];
    }
    toProbabilities(totals, unit * wordShare(words.length));
    const result: Record<string, number> = {};
    for (let at = 0; at < dialects.length; at++) result[dialects[at]] = totals[at];
    return result;
  }

  /** Where the cache has a word's scores. */
  private rowOf(word: string): number {
    const { cache } = this;
    const hash = hashText(word);
    const check = secondHash(word);
    const row = (hash & (CACHED_WORDS - 1)) * (NAME_SIZE + this.totals.length);
    if (cache[row] !== hash || cache[row + 1] !== check) {
      cache[row] = hash;
      cache[row + 1] = check;
      this.score(word, row + NAME_SIZE);
    }
    return row + NAME_SIZE;
  }

  private score(word: string, start: number): void {
    const { cache, keys, weights, mask, rowSize } = this;
    const width = this.totals.length;
    const features = spellingFeatures(word);
    // This loop only fetches the rows, which the processor then does all at once.
    for (let at = 0; at < features.length; at++) cache[start] |= keys[(features[at] & mask) * rowSize];
    for (let at = 0; at < width; at++) cache[start + at] = 0;
    for (let index = 0; index < features.length; index++) {
      const first = (this.rowFor(features[index]) + 1) * 4;
      for (let at = 0; at < width; at++) cache[start + at] += weights[first + at];
    }
  }

  /** Where the table has a feature, or else the empty row that it would take. */
  private rowFor(feature: number): number {
    const { keys, mask, rowSize } = this;
    let slot = feature & mask;
    while (keys[slot * rowSize] !== ((feature << 1) | 1) && keys[slot * rowSize] !== 0) slot = (slot + 1) & mask;
    return slot * rowSize;
  }
}

/** Unrelated to `hashText`, and never zero, so that the two tell words apart and an empty row names none. */
function secondHash(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = Math.imul((hash ^ (hash >>> 15)) + word.charCodeAt(at), 0x2c1b3c6d);
  return hash | 1;
}
