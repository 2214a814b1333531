import { hashText } from '@lahja/core';
import {
  fixedNode,
  NEIGHBOUR_FEATURES,
  neighbourFeatures,
  PAIR_FEATURES,
  pairFeatures,
  type Node,
  type Surroundings,
} from './context-features';
import type { WeightSource } from './weights';

/** One word of a sentence: the candidates still in the running, and their probabilities out of context. */
export interface Link {
  readonly hash: number;
  readonly nodes: readonly Node[];
  readonly probabilities: readonly number[];
}

const EDGE: Link = { hash: hashText('<edge>'), nodes: [fixedNode('<edge>')], probabilities: [1] };
const keys = new Int32Array(NEIGHBOUR_FEATURES);

type Allowed = readonly (readonly boolean[] | undefined)[];

const PERSON_REACH = 7;

/** Gradients smaller than this are not worth a feature. */
const LEAST_GRADIENT = 0.004;

/** A sentence as a linear-chain conditional random field. */
export class Chain {
  private readonly links: readonly Link[];
  /** For each word, a factor for each of its candidates after each of the previous word's. */
  private readonly factors: number[][] = [];

  constructor(words: readonly Link[], weights: WeightSource) {
    this.links = [EDGE, ...words, EDGE];
    for (let at = 1; at < this.links.length; at++) this.factors.push(this.factorsAt(at, weights));
  }

  /**
   * Each candidate's probability in context. With `allowed`, only paths through the candidates that it marks count.
   * `joints` receives the probability of each pair of adjacent candidates, laid out as the factors are.
   */
  marginals(allowed?: Allowed, joints?: number[][]): number[][] {
    const { links, factors } = this;
    const forward: number[][] = [[1]];
    for (let at = 1; at < links.length; at++) {
      const previous = forward[at - 1];
      const row: number[] = [];
      for (let j = 0, cell = 0; j < links[at].nodes.length; j++) {
        let sum = 0;
        for (let i = 0; i < previous.length; i++) sum += previous[i] * factors[at - 1][cell++];
        row.push(allowed?.[at - 1]?.[j] === false ? 0 : sum);
      }
      forward.push(normalized(row));
    }
    // Backward, a word's marginal is shared among the previous word's candidates as each led to it.
    const marginals: number[][] = new Array(links.length - 2);
    let later = [1];
    for (let at = links.length - 1; at > 0; at--) {
      const previous = forward[at - 1];
      const factor = factors[at - 1];
      const row = previous.map(() => 0);
      if (joints !== undefined) joints[at - 1] = factor.map(() => 0);
      for (let j = 0, cell = 0; j < later.length; j++, cell += previous.length) {
        if (later[j] === 0) continue;
        let sum = 0;
        for (let i = 0; i < previous.length; i++) sum += previous[i] * factor[cell + i];
        for (let i = 0; i < previous.length; i++) {
          const joint = (later[j] * previous[i] * factor[cell + i]) / sum;
          row[i] += joint;
          if (joints !== undefined) joints[at - 1][cell + i] = joint;
        }
      }
      if (at > 1) marginals[at - 2] = row;
      later = row;
    }
    return marginals;
  }

  /** The marginals without and with the labels. `learn` hears how much more the labels expect each feature. */
  contrast(allowed: Allowed, learn: (key: number, gradient: number) => void): { free: number[][]; bound: number[][] } {
    const [freeJoints, boundJoints]: number[][][] = [[], []];
    const free = this.marginals(undefined, freeJoints);
    const bound = this.marginals(allowed, boundJoints);
    for (let at = 1; at < this.links.length; at++) {
      const left = this.links[at - 1].nodes;
      const around = this.surroundings(at);
      this.links[at].nodes.forEach((node, j) => {
        let own = 0;
        for (let i = 0, cell = j * left.length; i < left.length; i++, cell++) {
          const gradient = boundJoints[at - 1][cell] - freeJoints[at - 1][cell];
          own += gradient;
          if (Math.abs(gradient) < LEAST_GRADIENT) continue;
          pairFeatures(left[i], node, keys);
          for (let k = 0; k < PAIR_FEATURES; k++) learn(keys[k], gradient);
        }
        if (Math.abs(own) < LEAST_GRADIENT) return;
        neighbourFeatures(node, around, keys);
        for (let k = 0; k < NEIGHBOUR_FEATURES; k++) learn(keys[k], own);
      });
    }
    return { free, bound };
  }

  private factorsAt(at: number, weights: WeightSource): number[] {
    const left = this.links[at - 1].nodes;
    const { nodes, probabilities } = this.links[at];
    if (left.length === 1 && nodes.length === 1) return [1];
    const factors: number[] = [];
    const around = nodes.length > 1 ? this.surroundings(at) : undefined;
    for (let j = 0; j < nodes.length; j++) {
      let own = 0;
      if (around !== undefined) {
        neighbourFeatures(nodes[j], around, keys);
        for (let k = 0; k < NEIGHBOUR_FEATURES; k++) own += weights.get(keys[k]);
      }
      for (let i = 0; i < left.length; i++) {
        let score = own;
        pairFeatures(left[i], nodes[j], keys);
        for (let k = 0; k < PAIR_FEATURES; k++) score += weights.get(keys[k]);
        factors.push(probabilities[j] * Math.exp(score));
      }
    }
    return factors;
  }

  private surroundings(at: number): Surroundings {
    const { links } = this;
    return {
      earlier: links[Math.max(at - 2, 0)].hash,
      before: links[at - 1].hash,
      after: links[at + 1]?.hash ?? 0,
      personBefore: this.nearestPerson(at, -1),
      personAfter: this.nearestPerson(at, 1),
    };
  }

  /** Goes by each word's likeliest candidate out of context. */
  private nearestPerson(from: number, step: number): number {
    for (let at = from + step, left = PERSON_REACH; left > 0 && this.links[at] !== undefined; at += step, left--) {
      if (this.links[at].nodes[0].person !== 0) return this.links[at].nodes[0].person;
    }
    return 0;
  }
}

/** Scales numbers, in place, to sum to one. */
export function normalized(row: number[]): number[] {
  let sum = 0;
  for (let at = 0; at < row.length; at++) sum += row[at];
  for (let at = 0; at < row.length; at++) row[at] /= sum;
  return row;
}

/** Turns scores, in place, into probabilities, none of them zero. */
export function softmax(scores: number[]): number[] {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = Math.max(best, scores[at]);
  for (let at = 0; at < scores.length; at++) scores[at] = Math.exp(Math.max(scores[at] - best, -40));
  return normalized(scores);
}

/** The context model weighs at most this many of a word's candidates. */
const MOST_LIVE = 10;

/** How many of a word's candidates, likeliest first, stay in the running: those with at least this share of the best's probability. */
export function liveCount(probabilities: readonly number[], least: number): number {
  let count = 1;
  while (count < MOST_LIVE && probabilities[count] >= probabilities[0] * least) count++;
  return count;
}

/** The indexes of some numbers, largest first. Ties keep their order. */
export function descending(values: readonly number[]): number[] {
  const order: number[] = [];
  for (let index = 0; index < values.length; index++) {
    let at = index;
    for (; at > 0 && values[order[at - 1]] < values[index]; at--) order[at] = order[at - 1];
    order[at] = index;
  }
  return order;
}
