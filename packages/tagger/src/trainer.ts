import { hashText } from '@lahja/core';
import { Chain, descending, liveCount, normalized, softmax, type Link } from './chain';
import { fixedNode, nodeOf, type Node } from './context-features';
import type { Example, ExampleWord } from './examples';
import { PRIOR_WEIGHTS, startingScore } from './fast-tagger';
import { Parameters } from './parameters';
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

/** How many of the right candidates are put back in the running if the model dropped them. */
const RESCUED = 2;

/** A word's features, which training computes once: each candidate's keys and values, and its node. */
interface Prepared {
  hash: number;
  starts: number[];
  keys: number[][];
  values: number[][];
  nodes: Node[];
}

/**
 * Trains the `fast` model from partial labels: it maximizes the probability of the paths that agree with them.
 * The same examples and seed give the same weights.
 */
export function trainWeights(examples: readonly Example[], options: TrainingOptions): TrainedWeights {
  const { start, epochs = 6, rate = 0.25, decay = 0.02, seed = 1, onEpoch } = options;
  const shared = new Parameters(rate, decay);
  const learners = new Map<string, Learner>();
  for (const dialect of new Set(examples.map((example) => example.dialect))) {
    const fixed = new WeightTable([PRIOR_WEIGHTS, ...start(dialect)]);
    learners.set(dialect, new Learner(dialect, fixed, shared, new Parameters(rate * 0.7, decay)));
  }
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (const example of shuffled(examples, seed * 1000 + epoch)) learners.get(example.dialect)!.learn(example);
    onEpoch?.(epoch);
  }
  return {
    shared: new Map(shared.entries()),
    byDialect: new Map([...learners].map(([dialect, learner]) => [dialect, new Map(learner.own.entries())])),
  };
}

class Learner implements WeightSource {
  readonly own: Parameters;
  private readonly dialect: string;
  private readonly fixed: WeightTable;
  private readonly shared: Parameters;
  private readonly prepared = new Map<ExampleWord['candidates'], Prepared>();

  constructor(dialect: string, fixed: WeightTable, shared: Parameters, own: Parameters) {
    this.dialect = dialect;
    this.fixed = fixed;
    this.shared = shared;
    this.own = own;
  }

  get(key: number): number {
    return this.fixed.get(key) + this.shared.get(key) + this.own.get(key);
  }

  learn({ words, weight }: Example): void {
    const gradients = new Map<number, number>();
    const push = (key: number, amount: number): void => void gradients.set(key, (gradients.get(key) ?? 0) + amount);
    const states = words.map((word) => this.stateOf(word));
    const chain = new Chain(states, this);
    const free = chain.marginals(undefined, (key, probability) => push(key, -probability));
    const bound = chain.marginals(
      states.map((state) => state.allowed),
      push,
    );
    states.forEach(({ features, live, alone }, at) => {
      live.forEach((candidate, index) => (alone[candidate] += bound[at][index] - free[at][index]));
      alone.forEach((amount, candidate) => {
        if (Math.abs(amount) < 2e-3) return;
        features.keys[candidate].forEach((key, index) => push(key, amount * features.values[candidate][index]));
      });
    });
    for (const [key, gradient] of gradients) {
      if (Math.abs(gradient) < 5e-3) continue;
      this.shared.update(key, gradient * weight);
      this.own.update(key, gradient * weight);
    }
  }

  /** A word's place in the chain, and in `alone`, the gradient of its context-free loss for each candidate. */
  private stateOf(
    word: ExampleWord,
  ): Link & { features: Prepared; live: number[]; allowed?: boolean[]; alone: number[] } {
    const features = this.prepare(word);
    const scores = features.keys.map((keys, candidate) => {
      let score = features.starts[candidate];
      for (let at = 0; at < keys.length; at++) score += this.get(keys[at]) * features.values[candidate][at];
      return score;
    });
    const probabilities = softmax(scores);
    const order = descending(probabilities);
    const live = order.slice(0, liveCount(order.map((candidate) => probabilities[candidate])));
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
      return { hash: hashText(letters), starts: [0], keys: [[]], values: [[]], nodes: [fixedNode(letters)] };
    }
    let prepared = this.prepared.get(candidates);
    if (prepared !== undefined) return prepared;
    const shape = shapeOf(letters, candidates);
    const keys: number[][] = candidates.map(() => []);
    const values: number[][] = candidates.map(() => []);
    candidates.forEach((candidate, at) => {
      const add = (key: number, value: number): void =>
        void (value !== 0 && keys[at].push(key) && values[at].push(value));
      wordFeatures(candidate, shape, this.dialect, this.fixed, { add });
    });
    prepared = { hash: shape.hash, starts: candidates.map(startingScore), keys, values, nodes: candidates.map(nodeOf) };
    this.prepared.set(candidates, prepared);
    return prepared;
  }
}
