import { hashText, type Candidate, type ScoredWord, type Tagger } from '@lahja/core';
import { Chain, descending, liveCount, softmax, type Link } from './chain';
import { fixedNode, nodeOf, type Node } from './context-features';
import { hasCorpus, LEAST_INDUCED_SHARE } from './corpus-features';
import { plausible } from './plausible';
import { toWeights, WeightTable, type Weights, type WeightSource } from './weights';
import {
  COST,
  FORM_SHARE,
  FREQUENCY,
  NEEDLESS_GUESS,
  PREFIX_SHARE,
  shapeOf,
  wordFeatures,
  type FeatureSink,
} from './word-features';

export type FastWord = ScoredWord & Link;

/** Where training starts, and all that ranks the analyses of a pack with no model: respell little, prefer the frequent. */
export const PRIOR_WEIGHTS: Weights = toWeights([
  [COST, -3],
  [FREQUENCY, 2],
  [PREFIX_SHARE, 2],
  [FORM_SHARE, 2],
  [NEEDLESS_GUESS, -5],
]);

/** Context seldom overturns longer odds than these, so less likely candidates keep their probability out of context. */
const LEAST_LIVE = 0.02;

/** What a reranker or a later step may still choose. Keeping the rest would triple the engine's cache. */
const LEAST_LIKELY = 0.003;

/** With no model, a guess must still come after a known word. */
const GUESS_PENALTY = 6;

/** A candidate's score before any weight is added. */
export function startingScore({ source }: Candidate): number {
  return source === 'guess' ? -GUESS_PENALTY : 0;
}

class Sum implements FeatureSink {
  weights!: WeightSource;
  total = 0;

  add(key: number, value: number): void {
    this.total += this.weights.get(key) * value;
  }
}

/**
 * The `fast` model: a linear model that scores each candidate alone, then a chain over the sentence.
 *
 * @example
 * const tagger = new FastTagger((dialect) => [shared, byDialect[dialect]]);
 */
export class FastTagger implements Tagger<FastWord> {
  private readonly layersOf: (dialect: string) => readonly Weights[];
  private readonly tables = new Map<string, WeightTable>();
  private readonly sum = new Sum();

  /** Takes the sets of weights to add up for each dialect. */
  constructor(layersOf: (dialect: string) => readonly Weights[]) {
    this.layersOf = layersOf;
  }

  score(letters: string, candidates: readonly Candidate[], dialect: string, exhaustive = false): FastWord {
    if (candidates.length === 0) {
      return { letters, hash: hashText(letters), candidates, probabilities: [1], nodes: [fixedNode(letters)] };
    }
    const { sum } = this;
    const shape = shapeOf(letters, candidates);
    sum.weights = this.tableOf(dialect);
    const scores = candidates.map((candidate) => {
      sum.total = startingScore(candidate);
      wordFeatures(candidate, shape, dialect, sum.weights, sum);
      return sum.total;
    });
    const probabilities = softmax(scores);
    const kept = plausible(candidates, probabilities, hasCorpus(sum.weights) ? LEAST_INDUCED_SHARE : 0);
    const likely = (index: number): boolean => probabilities[index] >= probabilities[kept[0]] * LEAST_LIKELY;
    return wordOf(letters, shape.hash, exhaustive ? kept : kept.filter(likely), candidates, probabilities);
  }

  pool(words: readonly FastWord[], weights: readonly number[]): FastWord {
    const candidates: Candidate[] = [];
    const nodes: Node[] = [];
    const shares: number[] = [];
    words.forEach((word, at) => {
      const earlier = nodes.length;
      word.nodes.forEach((node, index) => {
        const share = word.probabilities[index] * weights[at];
        const twin = nodes.findIndex((other) => other.reading === node.reading);
        if (twin >= 0 && twin < earlier) shares[twin] += share;
        else {
          candidates.push(word.candidates[index]);
          nodes.push(node);
          shares.push(share);
        }
      });
    });
    // The first dialect's unlikely candidates follow, as alternatives.
    const [first] = words;
    for (let index = first.nodes.length; index < first.candidates.length; index++) {
      candidates.push(first.candidates[index]);
      shares.push(first.probabilities[index] * weights[0]);
    }
    const total = weights.reduce((sum, weight) => sum + weight);
    const probabilities = shares.map((share) => share / total);
    return wordOf(first.letters, first.hash, descending(probabilities), candidates, probabilities, nodes);
  }

  rank(sentence: readonly FastWord[], dialect: string): number[][] {
    const marginals = new Chain(sentence, this.tableOf(dialect)).marginals();
    // The candidates out of the running keep their share.
    marginals.forEach((row, at) => {
      let live = 0;
      for (let index = 0; index < row.length; index++) live += sentence[at].probabilities[index];
      for (let index = 0; index < row.length; index++) row[index] *= live;
    });
    return marginals;
  }

  private tableOf(dialect: string): WeightTable {
    let table = this.tables.get(dialect);
    if (table === undefined)
      this.tables.set(dialect, (table = new WeightTable([PRIOR_WEIGHTS, ...this.layersOf(dialect)])));
    return table;
  }
}

function wordOf(
  letters: string,
  hash: number,
  order: readonly number[],
  unordered: readonly Candidate[],
  shares: readonly number[],
  known: readonly Node[] = [],
): FastWord {
  const probabilities = order.map((index) => shares[index]);
  const nodes = order
    .slice(0, Math.min(liveCount(probabilities, LEAST_LIVE), known.length || Infinity))
    .map((index) => known[index] ?? nodeOf(unordered[index]));
  return { letters, hash, candidates: order.map((index) => unordered[index]), probabilities, nodes };
}
