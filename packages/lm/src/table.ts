import { Column } from './column';
import { keyOffsets } from './counting-sort';

export const START = '<s>';
export const END = '</s>';
export const UNKNOWN = '<unk>';

/** What ARPA files write for the logarithm of zero. */
export const IMPOSSIBLE = -99;

/**
 * A back-off model in the open form that training, pruning and ARPA share: a trie, a level after a level.
 * Node 0 is the empty n-gram, node `w + 1` is the word `w`, and all nodes are sorted by context, then by word.
 */
export interface NgramTable {
  /** Sorted, with `<s>`, `</s>` and `<unk>`. A word's id is its index. */
  vocabulary: readonly string[];
  /** The n-grams of order `n` are the nodes from `ends[n - 1]` up to `ends[n]`. */
  ends: readonly number[];
  /** The node of each n-gram without its last word. */
  contexts: Uint32Array;
  /** The last word of each n-gram. */
  words: Uint32Array;
  /** Base-10 logarithms, as are `backoffs`. */
  probabilities: Float32Array;
  backoffs: Float32Array;
  /** How often each n-gram occurs, per word of the training text. An ARPA file does not say. */
  frequencies?: Float32Array;
}

/** N-grams, a column for each thing about them. */
export class NgramColumns {
  readonly contexts = new Column<Uint32Array>(Uint32Array);
  readonly words = new Column<Uint32Array>(Uint32Array);
  readonly probabilities = new Column<Float32Array>(Float32Array);
  readonly backoffs = new Column<Float32Array>(Float32Array);

  /** Returns the new one's index. */
  add(context: number, word: number, probability: number, backoff: number): number {
    this.contexts.push(context);
    this.words.push(word);
    this.probabilities.push(probability);
    this.backoffs.push(backoff);
    return this.words.length - 1;
  }
}

/** Collects nodes that come in a table's order. */
export class TableBuilder extends NgramColumns {
  private readonly ends = [1];

  constructor(private readonly vocabulary: readonly string[]) {
    super();
    this.add(0, 0, 0, 0);
  }

  endOrder(): void {
    this.ends.push(this.words.length);
  }

  table(): NgramTable {
    return {
      vocabulary: this.vocabulary,
      ends: [...this.ends],
      contexts: this.contexts.view(),
      words: this.words.view(),
      probabilities: this.probabilities.view(),
      backoffs: this.backoffs.view(),
    };
  }
}

/** The number of n-grams of each order, unigrams first. */
export function ngramCounts({ ends }: Pick<NgramTable, 'ends'>): number[] {
  return ends.slice(1).map((end, at) => end - ends[at]);
}

/** The n-grams that extend node `n` are those from `[n]` up to `[n + 1]`. */
export function childOffsets({ contexts }: NgramTable): Uint32Array {
  const offsets = keyOffsets(contexts, contexts.length);
  // The root is stored as its own context, but is not its own child.
  offsets[0] = 1;
  return offsets;
}

/** The node that extends `context` by `word`, or 0. */
export function findChild(words: Uint32Array, offsets: Uint32Array, context: number, word: number): number {
  if (context === 0) return word + 1;
  let low = offsets[context];
  let high = offsets[context + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (words[middle] === word) return middle;
    if (words[middle] < word) low = middle + 1;
    else high = middle;
  }
  return 0;
}
