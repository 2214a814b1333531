import { type LanguageModel, readContainer } from '@lahja/core';
import { countBits, readBits } from './bits';
import { MODEL_KIND, MODEL_LAYOUT, type ModelArrays, type ModelMeta } from './compile';
import { END, ngramCounts, type NgramTable, START, TableBuilder, UNKNOWN } from './table';
import { findWord, unpackVocabulary } from './vocabulary';

/** The state of an `NgramModel` that knows no words before, not even the start of a sentence. */
export const NO_HISTORY = 0;

/**
 * A back-off n-gram model, read in place from the bytes that `compileModel` gives.
 *
 * @example
 * const model = new NgramModel(await readFile('msa.lm.bin'));
 * scoreSentence(model, modelWords('لا أريد شيئا.'));
 */
export class NgramModel implements LanguageModel {
  readonly start: number;
  readonly end: number;
  readonly unknown: number;
  /** The number of n-grams of each order, unigrams first. */
  readonly counts: readonly number[];
  private readonly meta: ModelMeta;
  private readonly arrays: ModelArrays;
  /** The state that each one backs off to. Found when a state is first reached, so the file needn't hold them. */
  private readonly shorter: Int32Array;

  /** `name` is how errors refer to the file. */
  constructor(bytes: Uint8Array, name = 'The language model') {
    const { meta, arrays } = readContainer<ModelMeta, ModelArrays>(bytes, MODEL_KIND, name, MODEL_LAYOUT);
    this.meta = meta;
    this.arrays = arrays;
    this.counts = ngramCounts(meta);
    this.shorter = new Int32Array(arrays.backoffs.length).fill(-1);
    this.unknown = findWord(arrays, UNKNOWN);
    this.end = this.id(END);
    this.start = this.advance(NO_HISTORY, this.id(START) + 1, this.id(START));
  }

  id(word: string): number {
    const id = findWord(this.arrays, word);
    return id < 0 ? this.unknown : id;
  }

  score(state: number, word: number, next: { state: number }): number {
    let weight = 0;
    let node: number;
    while ((node = this.child(state, word)) === 0) {
      weight += this.backoff(state);
      state = this.shorter[state];
    }
    next.state = this.advance(state, node, word);
    return weight + this.probability(node);
  }

  /** The model in its open form, to prune it or write it as ARPA. */
  toTable(): NgramTable {
    const { ends } = this.meta;
    const builder = new TableBuilder(unpackVocabulary(this.arrays));
    for (let context = 0, order = 1; order < ends.length; order++) {
      for (; context < ends[order - 1]; context++) {
        const state = this.stateOf(context);
        if (state < 0) continue;
        for (let node = this.firstChild(state); node < this.firstChild(state + 1); node++) {
          const own = this.stateOf(node);
          const word = order === 1 ? node - 1 : this.word(node);
          builder.add(context, word, this.probability(node), own < 0 ? 0 : this.backoff(own));
        }
      }
      builder.endOrder();
    }
    return builder.table();
  }

  /** The longest state that `state` and then `word` end in. `node` is their n-gram, or 0 if the model lacks it. */
  private advance(state: number, node: number, word: number): number {
    const own = node === 0 ? -1 : this.stateOf(node);
    if (own >= 0 && this.shorter[own] >= 0) return own;
    let suffix = NO_HISTORY;
    if (state !== NO_HISTORY) suffix = this.advance(this.shorter[state], this.child(this.shorter[state], word), word);
    if (own < 0) return suffix;
    this.shorter[own] = suffix;
    return own;
  }

  private child(state: number, word: number): number {
    if (state === NO_HISTORY) return word + 1;
    let low = this.firstChild(state);
    let high = this.firstChild(state + 1);
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = this.word(middle);
      if (found === word) return middle;
      if (found < word) low = middle + 1;
      else high = middle;
    }
    return 0;
  }

  private stateOf(node: number): number {
    const { states } = this.arrays;
    const at = 2 * (node >>> 5);
    const upToNode = states[at] << (31 - (node & 31));
    return upToNode < 0 ? states[at + 1] + countBits(upToNode) - 1 : -1;
  }

  private firstChild(state: number): number {
    return readBits(this.arrays.children, this.meta.nodeWidth, state);
  }

  private word(node: number): number {
    return readBits(this.arrays.words, this.meta.wordWidth, node - this.meta.ends[1]);
  }

  private probability(node: number): number {
    const { probabilities, probabilityLevels } = this.arrays;
    return probabilityLevels.length > 0 ? probabilityLevels[probabilities[node]] : probabilities[node];
  }

  private backoff(state: number): number {
    const { backoffs, backoffLevels } = this.arrays;
    return backoffLevels.length > 0 ? backoffLevels[backoffs[state]] : backoffs[state];
  }
}
