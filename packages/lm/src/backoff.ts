import { childOffsets, findChild, type NgramTable } from './table';

/** Below this, what is left of a distribution is rounding error. */
const LEAST_MASS = 1e-7;

/** A context, whose n-grams are the nodes from `first` up to `last`. */
type Visitor = (
  context: number,
  first: number,
  last: number,
  /** The probability that the context leaves to the words that it does not list. */
  left: number,
  /** The probability of those same words after the shorter context. */
  lowerLeft: number,
  /** By node, the logarithm of its word's probability after the shorter context. */
  lower: Float32Array,
) => void;

/** Compares each n-gram's continuations with the distribution that it backs off to, shortest first. */
export function visitContexts(table: NgramTable, visit: Visitor): void {
  const { words, probabilities, backoffs } = table;
  const offsets = childOffsets(table);
  const suffixes = new Uint32Array(words.length);
  const lower = new Float32Array(words.length);
  for (let context = 1; context < words.length; context++) {
    let left = 1;
    let lowerLeft = 1;
    for (let node = offsets[context]; node < offsets[context + 1]; node++) {
      let shorter = suffixes[context];
      let weight = 0;
      while ((suffixes[node] = findChild(words, offsets, shorter, words[node])) === 0) {
        weight += backoffs[shorter];
        shorter = suffixes[shorter];
      }
      lower[node] = weight + probabilities[suffixes[node]];
      left -= 10 ** probabilities[node];
      lowerLeft -= 10 ** lower[node];
    }
    const last = offsets[context + 1];
    visit(context, offsets[context], last, Math.max(left, LEAST_MASS), Math.max(lowerLeft, LEAST_MASS), lower);
  }
}

/** Sets the back-off weights, in place, so that every context's probabilities sum to one. */
export function renormalize(table: NgramTable): NgramTable {
  visitContexts(table, (context, _first, _last, left, lowerLeft) => {
    table.backoffs[context] = Math.log10(left / lowerLeft);
  });
  return table;
}
