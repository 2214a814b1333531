import { hashText } from '@lahja/core';
import { Chain, liveCount, type Link } from './chain';
import { fixedNode, nodeOf, type Node } from './context-features';
import type { Example, ExampleWord } from './examples';
import { PRIOR_WEIGHTS, startingScore } from './fast-tagger';
import { JointWeights } from './joint-weights';
import { descending, normalized, softmax } from './probabilities';
import { shuffled } from './random';
import { WeightTable, type Weights, type WeightSource } from './weights';
import { shapeOf, wordFeatures } from './word-features';

export interface TrainingOptions {
  /** What training adds to for a dialect: its counts, and any weights to start from. */
  start: (dialect: string) => readonly Weights[];
  epochs?: number;
  rate?: number;
  /** The strength of L2 regularization. */
  decay?: number;
  /** Weights that matter less than this are left out. Most do, and dropping them changes few choices. */
  leastSaliency?: number;
  seed?: number;
  onEpoch?: (epoch: number) => void;
}

/** What training learned: weights that all dialects share, and each one's own beside them. */
export interface TrainedWeights {
  shared: Map<number, number>;
  byDialect: Map<string, Map<number, number>>;
}

/** The context-free scores decide what stays in the running, so they are trained to stand alone too. */
const ALONE = 0.4;

/** Training keeps more candidates in the running than tagging does, since early scores are rough. */
const LEAST_LIVE = 0.004;

/** The last of several epochs takes smaller steps, so that the weights owe less to the sentences that came last. */
const SETTLING = 0.3;

/** How many of the right candidates are put back in the running if the model dropped them. */
const RESCUED = 2;

/** A word's features, which training computes once: each candidate's rows and values, and its node. */
interface Prepared {
  hash: number;
  starts: number[];
  rows: number[][];
  values: number[][];
  nodes: Node[];
}

/**
 * Trains the `fast` model from partial labels: it maximizes the probability of the paths that agree with them.
 * The same examples and seed give the same weights.
 */
export function trainWeights(examples: readonly Example[], options: TrainingOptions): TrainedWeights {
  const { start, epochs = 6, rate = 0.25, decay = 0.02, leastSaliency = 0, seed = 1, onEpoch } = options;
  const dialects = [...new Set(examples.map((example) => example.dialect))];
  const weights = new JointWeights(dialects.length, rate, decay);
  const learners = dialects.map(
    (dialect, number) => new Learner(dialect, number, new WeightTable([PRIOR_WEIGHTS, ...start(dialect)]), weights),
  );
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const it of shuffled(examples, seed * 1000 + epoch))
      learners[dialects.indexOf(it.dialect)].learn(it, epoch === epochs && epochs > 2 ? SETTLING : 1);
    onEpoch?.(epoch);
  }
  return {
    shared: weights.learned(undefined, leastSaliency),
    byDialect: new Map(dialects.map((dialect, number) => [dialect, weights.learned(number, leastSaliency)])),
  };
}

/** A word's place in the chain, and in `alone`, the gradient of its context-free loss for each candidate. */
interface State extends Link {
  features: Prepared;
  live: number[];
  allowed: boolean[] | undefined;
  alone: number[];
}

class Learner implements WeightSource {
  private readonly dialect: string;
  private readonly number: number;
  private readonly fixed: WeightTable;
  private readonly weights: JointWeights;
  private readonly chain = new Chain(this);
  private readonly prepared = new Map<ExampleWord['candidates'], Prepared>();

  constructor(dialect: string, number: number, fixed: WeightTable, weights: JointWeights) {
    this.dialect = dialect;
    this.number = number;
    this.fixed = fixed;
    this.weights = weights;
  }

  get(key: number): number {
    return this.fixed.get(key) + this.weights.weight(this.weights.find(key), this.number);
  }

  getAll(keys: Int32Array, count: number, weights: Float64Array): void {
    for (let at = 0; at < count; at++) weights[at] = this.get(keys[at]);
  }

  learn({ words, weight }: Example, scale: number): void {
    const { weights } = this;
    const states = words.map((word) => this.stateOf(word));
    const { free, bound } = this.chain.of(states).contrast(
      states.map((state) => state.allowed),
      (key, gradient) => weights.addGradient(weights.claim(key), gradient),
    );
    states.forEach(({ features, live, alone }, at) => {
      live.forEach((candidate, index) => (alone[candidate] += bound[at][index] - free[at][index]));
      alone.forEach((amount, candidate) => {
        if (Math.abs(amount) < 2e-3) return;
        const values = features.values[candidate];
        features.rows[candidate].forEach((row, index) => weights.addGradient(row, amount * values[index]));
      });
    });
    weights.step(this.number, weight * scale);
  }

  private stateOf(word: ExampleWord): State {
    const features = this.prepare(word);
    const scores = features.rows.map((rows, candidate) => {
      const values = features.values[candidate];
      let score = features.starts[candidate];
      for (let at = 0; at < rows.length; at++) score += this.weights.weight(rows[at], this.number) * values[at];
      return score;
    });
    const probabilities = softmax(scores);
    const order = descending(probabilities);
    const live = order.slice(
      0,
      liveCount(
        order.map((candidate) => probabilities[candidate]),
        LEAST_LIVE,
      ),
    );
    const isRight = word.candidates.map((candidate) => word.right.includes(candidate));
    const labelled = word.right.length > 0;
    const rescued = order.filter((candidate) => isRight[candidate]).slice(0, RESCUED);
    live.push(...rescued.filter((candidate) => !live.includes(candidate)));
    const target = labelled ? normalized(probabilities.map((it, at) => (isRight[at] ? it : 0))) : probabilities;
    return {
      features,
      live,
      hash: features.hash,
      nodes: live.map((candidate) => features.nodes[candidate]),
      probabilities: live.map((candidate) => probabilities[candidate]),
      allowed: labelled ? live.map((candidate) => isRight[candidate]) : undefined,
      alone: target.map((share, candidate) => ALONE * (share - probabilities[candidate])),
    };
  }

  private prepare({ letters, candidates }: ExampleWord): Prepared {
    if (candidates.length === 0) {
      return { hash: hashText(letters), starts: [0], rows: [[]], values: [[]], nodes: [fixedNode(letters)] };
    }
    if (!this.prepared.has(candidates)) {
      const shape = shapeOf(letters, candidates, this.fixed);
      const rows: number[][] = candidates.map(() => []);
      const values: number[][] = candidates.map(() => []);
      const starts = candidates.map(startingScore);
      candidates.forEach((candidate, at) => {
        const add = (key: number, value: number): void => {
          if (value === 0) return;
          starts[at] += this.fixed.get(key) * value;
          rows[at].push(this.weights.claim(key));
          values[at].push(value);
        };
        wordFeatures(candidate, shape, this.dialect, this.fixed, { add });
      });
      this.prepared.set(candidates, { hash: shape.hash, starts, rows, values, nodes: candidates.map(nodeOf) });
    }
    return this.prepared.get(candidates)!;
  }
}
