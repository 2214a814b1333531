import { keyOffsets, sortByKey } from './counting-sort';

/** Sentences as word ids, end to end, each between its `start` and `end` marks. */
export interface Corpus {
  tokens: Uint32Array;
  /** The importance of each token's sentence. */
  weights: Float32Array;
  vocabularySize: number;
  start: number;
  end: number;
}

/** The distinct n-grams of one order, sorted by context, then by word. */
export interface Counts {
  /** The index in the order below of each n-gram without its last word. */
  contexts: Uint32Array;
  /** Likewise, without its first word. */
  suffixes: Uint32Array;
  /** Its length is the number of n-grams; the other arrays may be longer. */
  words: Uint32Array;
  counts: Uint32Array;
  weights: Float32Array;
}

const NONE = 0xffffffff;

function emptyCounts(size: number): Counts {
  const column = (): Uint32Array => new Uint32Array(size);
  return { contexts: column(), suffixes: column(), words: column(), counts: column(), weights: new Float32Array(size) };
}

/**
 * Counts the n-grams of each order in turn. Every position carries the index of the n-gram that starts there, so an
 * order costs one counting sort, whatever the length of its n-grams, and needs no hash table.
 */
export function* countNgrams({ tokens, weights, vocabularySize, end }: Corpus, order: number): Generator<Counts> {
  let level = emptyCounts(vocabularySize);
  for (let word = 0; word < vocabularySize; word++) level.words[word] = word;
  for (let at = 0; at < tokens.length; at++) {
    level.counts[tokens[at]]++;
    level.weights[tokens[at]] += weights[at];
  }
  yield level;

  const byWord = sortByKey(tokens, vocabularySize);
  const sorted = new Uint32Array(tokens.length);
  let indices: Uint32Array = tokens.slice();
  let longer: Uint32Array = new Uint32Array(tokens.length);
  for (let length = 1; length < order; length++) {
    const extendsAt = (at: number): boolean => at >= 0 && indices[at] !== NONE && tokens[at + length - 1] !== end;
    let total = 0;
    for (let at = 0; at < tokens.length; at++) if (extendsAt(at)) sorted[total++] = indices[at];
    const offsets = keyOffsets(sorted.subarray(0, total), level.words.length);
    for (let rank = 0; rank < byWord.length; rank++) {
      const at = byWord[rank] - length;
      if (extendsAt(at)) sorted[offsets[indices[at]]++] = at;
    }

    level = emptyCounts(total);
    longer.fill(NONE);
    let index = -1;
    for (let rank = 0; rank < total; rank++) {
      const at = sorted[rank];
      if (index < 0 || level.contexts[index] !== indices[at] || level.words[index] !== tokens[at + length]) {
        index++;
        level.contexts[index] = indices[at];
        level.suffixes[index] = indices[at + 1];
        level.words[index] = tokens[at + length];
      }
      level.counts[index]++;
      level.weights[index] += weights[at];
      longer[at] = index;
    }
    level.words = level.words.subarray(0, index + 1);
    [indices, longer] = [longer, indices];
    yield level;
  }
}
