import { hashText, type Candidate, type ScoredWord, type Tagger } from '@lahja/core';
import { Chain, liveCount, type Link } from './chain';
import { fixedNode, nodeOf, type Node } from './context-features';
import { LEAST_INDUCED_SHARE } from './corpus-features';
import { FeatureList } from './feature-list';
import { plausible } from './plausible';
import { descending, softmax } from './probabilities';
import { toWeights, WeightTable, type Weights } from './weights';
import {
  COST,
  FORM_SHARE,
  FREQUENCY,
  NEEDLESS_GUESS,
  PREFIX_SHARE,
  RIVAL,
  shapeOf,
  wordFeatures,
} from './word-features';

export type FastWord = ScoredWord & Link;

/** Where training starts, and all that ranks the analyses of a pack with no model: respell little, prefer the frequent. */
export const PRIOR_WEIGHTS: Weights = toWeights([
  [COST, -3],
  [FREQUENCY, 2],
  [PREFIX_SHARE, 2],
  [FORM_SHARE, 2],
  [NEEDLESS_GUESS, -5],
  [RIVAL, -4],
]);

/** Context seldom overturns longer odds than these, so less likely candidates keep their probability out of context. */
const LEAST_LIVE = 0.04;

/** What a reranker or a later step may still choose. Keeping the rest would double the engine's memory. */
const LEAST_LIKELY = 0.003;

/** A longer sentence gets a chain of its own, so that its large arrays go with it. */
const LONG_SENTENCE = 1000;

/** With no model, a guess must still come after a known word. */
const GUESS_PENALTY = 6;

/** A candidate's score before any weight is added. */
export function startingScore({ source }: Candidate): number {
  return source === 'guess' ? -GUESS_PENALTY : 0;
}

/** A dialect's weights, and the chain that they score. */
interface Model {
  readonly weights: WeightTable;
  readonly chain: Chain;
}

/**
 * The `fast` model: a linear model that scores each candidate alone, then a chain over the sentence.
 *
 * @example
 * const tagger = new FastTagger((dialect) => [shared, byDialect[dialect]]);
 */
export class FastTagger implements Tagger<FastWord> {
  private readonly layersOf: (dialect: string) => readonly Weights[];
  private readonly models = new Map<string, Model>();
  private readonly features = new FeatureList();

  /** Takes the sets of weights to add up for each dialect. */
  constructor(layersOf: (dialect: string) => readonly Weights[]) {
    this.layersOf = layersOf;
  }

  score(letters: string, candidates: readonly Candidate[], dialect: string, exhaustive = false): FastWord {
    if (candidates.length === 0) {
      return {
        letters,
        hash: hashText(letters),
        candidates,
        probabilities: [1],
        nodes: [fixedNode(letters)],
        note: undefined,
      };
    }
    const { weights } = this.modelOf(dialect);
    const shape = shapeOf(letters, candidates, weights);
    const scores = this.features.scores(candidates, weights, (it, sink) =>
      wordFeatures(it, shape, dialect, weights, sink),
    );
    for (let at = 0; at < candidates.length; at++) scores[at] += startingScore(candidates[at]);
    const probabilities = softmax(scores);
    const leastLemma = shape.counted ? LEAST_INDUCED_SHARE : 0;
    const kept = plausible(candidates, probabilities, leastLemma, exhaustive ? 0 : LEAST_LIKELY);
    return this.restore(inOrder(kept, { letters, candidates, probabilities }));
  }

  restore({ letters, candidates, probabilities }: ScoredWord, mostLive = candidates.length): FastWord {
    const nodes = new Array<Node>(Math.min(liveCount(probabilities, LEAST_LIVE), mostLive));
    for (let at = 0; at < nodes.length; at++) nodes[at] = nodeOf(candidates[at]);
    return { letters, hash: hashText(letters), candidates, probabilities, nodes, note: undefined };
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
    const word = inOrder(descending(probabilities), { letters: first.letters, candidates, probabilities });
    return this.restore(word, nodes.length);
  }

  rank(sentence: readonly FastWord[], dialect: string): number[][] {
    const { weights, chain } = this.modelOf(dialect);
    const marginals = (sentence.length > LONG_SENTENCE ? new Chain(weights) : chain).of(sentence).marginals();
    // The candidates out of the running keep their share.
    for (let at = 0; at < marginals.length; at++) {
      const row = marginals[at];
      let live = 0;
      for (let index = 0; index < row.length; index++) live += sentence[at].probabilities[index];
      for (let index = 0; index < row.length; index++) row[index] *= live;
    }
    return marginals;
  }

  private modelOf(dialect: string): Model {
    let model = this.models.get(dialect);
    if (model === undefined) {
      const weights = new WeightTable([PRIOR_WEIGHTS, ...this.layersOf(dialect)]);
      this.models.set(dialect, (model = { weights, chain: new Chain(weights) }));
    }
    return model;
  }
}

/** A word with only the candidates at some indexes, in their order. */
function inOrder(order: readonly number[], word: ScoredWord): ScoredWord {
  const candidates = new Array<Candidate>(order.length);
  const probabilities = new Array<number>(order.length);
  for (let at = 0; at < order.length; at++) {
    candidates[at] = word.candidates[order[at]];
    probabilities[at] = word.probabilities[order[at]];
  }
  return { letters: word.letters, candidates, probabilities };
}
