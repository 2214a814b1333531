import { LahjaError } from '@lahja/core';
import { checkNumber } from './check-number';
import { Column } from './column';
import { estimate } from './kneser-ney';
import { END, type NgramTable, START, UNKNOWN } from './table';

export interface TrainOptions {
  /** The length of the longest n-grams. 5 by default. */
  order?: number;
  /**
   * For each order, the least count that an n-gram needs to be kept; the last holds for all higher orders.
   * Words rarer than the first are trained as `<unk>`. `[1]` by default, which keeps everything.
   */
  minCounts?: readonly number[];
  /** The model's words, in place of those that the text has often enough. */
  vocabulary?: Iterable<string>;
}

const MARKS = [START, END, UNKNOWN];

/**
 * Trains a modified Kneser-Ney model on sentences that come one at a time. It keeps eight bytes for each word.
 *
 * @example
 * const trainer = new NgramTrainer();
 * for await (const line of lines) trainer.add(modelWords(line));
 * const table = trainer.train({ order: 3, minCounts: [1, 1, 2] });
 */
export class NgramTrainer {
  private readonly ids = new Map(MARKS.map((mark, id) => [mark, id]));
  private readonly tokens = new Column<Uint32Array>(Uint32Array);
  private readonly weights = new Column<Float32Array>(Float32Array);

  /** Adds a sentence. Pruning takes it to occur `importance` times; the probabilities count it once. */
  add(words: readonly string[], importance = 1): void {
    checkNumber('importance', importance, 1e-6, 1e6);
    if (!Array.isArray(words)) {
      throw new LahjaError('bad-input', `Expected an array of words, but got ${typeof words}. Use modelWords(text).`);
    }
    for (const word of words) if (!this.ids.has(word) || word === START || word === END) checkWord(word);
    for (const word of [START, ...words, END]) {
      let id = this.ids.get(word);
      if (id === undefined) this.ids.set(word, (id = this.ids.size));
      this.tokens.push(id);
      this.weights.push(importance);
    }
  }

  train({ order = 5, minCounts = [1], vocabulary: given }: TrainOptions = {}): NgramTable {
    checkNumber('order', order, 1, Infinity, true);
    const least = Array.from({ length: order }, (_, at) => minCounts[Math.min(at, minCounts.length - 1)]);
    for (const count of least) checkNumber('each of minCounts', count, 1, Infinity, true);
    if (this.tokens.length === 0) {
      throw new LahjaError('bad-data', 'Expected sentences to train on, but got none. Call add(words) first.');
    }
    const chosen = [...(given ?? this.frequentWords(least[0]))].filter((word) => !MARKS.includes(word));
    chosen.forEach(checkWord);
    const vocabulary = [...new Set([...MARKS, ...chosen])].sort();
    const [start, end, unknown] = MARKS.map((mark) => vocabulary.indexOf(mark));
    const renumbered = new Uint32Array(this.ids.size).fill(unknown);
    vocabulary.forEach((word, id) => {
      const seen = this.ids.get(word);
      if (seen !== undefined) renumbered[seen] = id;
    });
    const tokens = this.tokens.view().map((id) => renumbered[id]);
    const corpus = { tokens, weights: this.weights.view(), vocabularySize: vocabulary.length, start, end };
    return estimate(corpus, vocabulary, least);
  }

  private frequentWords(least: number): string[] {
    const counts = new Uint32Array(this.ids.size);
    for (const id of this.tokens.view()) counts[id]++;
    return [...this.ids.keys()].filter((_, id) => counts[id] >= least);
  }
}

function checkWord(word: string): void {
  if (typeof word === 'string' && /^[^ \t\r\n]+$/.test(word) && word !== START && word !== END) return;
  throw new LahjaError(
    'bad-input',
    `Expected a word without spaces, other than ${START} and ${END}, but got ${JSON.stringify(word)}. Use modelWords(text).`,
  );
}
