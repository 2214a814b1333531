import { hashText, withRoom } from '@lahja/core';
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

type Allowed = readonly (readonly boolean[] | undefined)[];

const PERSON_REACH = 7;

/** Gradients smaller than this are not worth a feature. */
const LEAST_GRADIENT = 0.004;

/** The context model weighs at most this many of a word's candidates. */
const MOST_LIVE = 10;

/** How many of a word's candidates, likeliest first, stay in the running: those with at least this share of the best's probability. */
export function liveCount(probabilities: readonly number[], least: number): number {
  const most = Math.min(MOST_LIVE, probabilities.length);
  let count = 1;
  while (count < most && probabilities[count] >= probabilities[0] * least) count++;
  return count;
}

/** A linear-chain conditional random field over one sentence at a time, in arrays that the next sentence reuses. */
export class Chain {
  private readonly weights: WeightSource;
  private links: Link[] = [];
  /** For each word in turn, a factor for each of its candidates after each of the previous word's. */
  private factors: Float64Array = new Float64Array(1024);
  private factorCount = 0;
  private forward: Float64Array = new Float64Array(256);
  private keys: Int32Array = new Int32Array(1024);
  private scores: Float64Array = new Float64Array(1024);
  /** Whom each word's likeliest candidate out of context speaks of. */
  private persons: Int32Array = new Int32Array(64);
  private readonly around: Surroundings = { earlier: 0, before: 0, after: 0, personBefore: 0, personAfter: 0 };

  constructor(weights: WeightSource) {
    this.weights = weights;
  }

  /** Takes a sentence in place of the last. */
  of(words: readonly Link[]): this {
    const links = (this.links = [EDGE].concat(words, EDGE));
    this.persons = withRoom(this.persons, links.length);
    for (let at = 0; at < links.length; at++) this.persons[at] = links[at].nodes[0].person;
    this.factorCount = 0;
    for (let at = 1; at < links.length; at++) this.addFactors(at);
    return this;
  }

  /**
   * Each candidate's probability in context. With `allowed`, only paths through the candidates that it marks count.
   * `joints` receives the probability of each pair of adjacent candidates, laid out as the factors are.
   */
  marginals(allowed?: Allowed, joints?: Float64Array): number[][] {
    const { links, factors } = this;
    let end = this.runForward(allowed);
    const { forward } = this;
    // Backward, a word's marginal is shared among the previous word's candidates as each led to it.
    const marginals: number[][] = new Array(links.length - 2);
    let later = [1];
    for (let at = links.length - 1, first = this.factorCount; at > 0; at--) {
      const count = links[at - 1].nodes.length;
      const previous = (end -= later.length) - count;
      const row = new Array<number>(count);
      first -= count * later.length;
      for (let i = 0; i < count; i++) row[i] = 0;
      for (let j = 0, cell = first; j < later.length; j++, cell += count) {
        if (later[j] === 0) continue;
        let sum = 0;
        for (let i = 0; i < count; i++) sum += forward[previous + i] * factors[cell + i];
        const scale = later[j] / sum;
        for (let i = 0; i < count; i++) {
          const joint = scale * forward[previous + i] * factors[cell + i];
          row[i] += joint;
          if (joints !== undefined) joints[cell + i] = joint;
        }
      }
      if (at > 1) marginals[at - 2] = row;
      later = row;
    }
    return marginals;
  }

  /** The marginals without and with the labels. `learn` hears how much more the labels expect each feature. */
  contrast(allowed: Allowed, learn: (key: number, gradient: number) => void): { free: number[][]; bound: number[][] } {
    const { links, keys } = this;
    const [freeJoints, boundJoints] = [new Float64Array(this.factorCount), new Float64Array(this.factorCount)];
    const free = this.marginals(undefined, freeJoints);
    const bound = this.marginals(allowed, boundJoints);
    for (let at = 1, cell = 0; at < links.length; at++) {
      for (const node of links[at].nodes) {
        let own = 0;
        for (const left of links[at - 1].nodes) {
          const gradient = boundJoints[cell] - freeJoints[cell++];
          own += gradient;
          if (Math.abs(gradient) < LEAST_GRADIENT) continue;
          pairFeatures(left, node, keys, 0);
          for (let k = 0; k < PAIR_FEATURES; k++) learn(keys[k], gradient);
        }
        if (Math.abs(own) < LEAST_GRADIENT) continue;
        neighbourFeatures(node, this.surroundings(at), keys, 0);
        for (let k = 0; k < NEIGHBOUR_FEATURES; k++) learn(keys[k], own);
      }
    }
    return { free, bound };
  }

  /** Fills `forward` with each word's probabilities given the words up to it, and returns where they end. */
  private runForward(allowed: Allowed | undefined): number {
    const { links, factors } = this;
    const forward = (this.forward = withRoom(this.forward, this.factorCount + 1));
    let end = (forward[0] = 1);
    for (let at = 1, cell = 0; at < links.length; at++) {
      const previous = end - links[at - 1].nodes.length;
      const count = links[at].nodes.length;
      let total = 0;
      for (let j = 0; j < count; j++) {
        let sum = 0;
        for (let i = previous; i < end; i++) sum += forward[i] * factors[cell++];
        total += forward[end + j] = allowed?.[at - 1]?.[j] === false ? 0 : sum;
      }
      for (let j = 0; j < count; j++) forward[end++] /= total;
    }
    return end;
  }

  private addFactors(at: number): void {
    const left = this.links[at - 1].nodes;
    const { nodes, probabilities } = this.links[at];
    const factors = (this.factors = withRoom(this.factors, this.factorCount + left.length * nodes.length));
    if (left.length === 1 && nodes.length === 1) {
      factors[this.factorCount++] = 1;
      return;
    }
    // A word's own surroundings matter only where it has a choice.
    const own = nodes.length > 1 ? NEIGHBOUR_FEATURES : 0;
    const scores = this.weigh(at, own);
    for (let j = 0, next = 0; j < nodes.length; j++) {
      let alone = 0;
      for (let k = 0; k < own; k++) alone += scores[next++];
      for (let i = 0; i < left.length; i++) {
        let score = alone;
        for (let k = 0; k < PAIR_FEATURES; k++) score += scores[next++];
        factors[this.factorCount++] = probabilities[j] * Math.exp(score);
      }
    }
  }

  /** The weights of each candidate's features in turn: `own` of its surroundings, then those with each candidate before it. */
  private weigh(at: number, own: number): Float64Array {
    const left = this.links[at - 1].nodes;
    const { nodes } = this.links[at];
    const count = nodes.length * (own + left.length * PAIR_FEATURES);
    const keys = (this.keys = withRoom(this.keys, count));
    const scores = (this.scores = withRoom(this.scores, count));
    const around = own > 0 ? this.surroundings(at) : undefined;
    for (let j = 0, next = 0; j < nodes.length; j++) {
      if (around !== undefined) neighbourFeatures(nodes[j], around, keys, next);
      next += own;
      for (let i = 0; i < left.length; i++, next += PAIR_FEATURES) pairFeatures(left[i], nodes[j], keys, next);
    }
    this.weights.getAll(keys, count, scores);
    return scores;
  }

  private surroundings(at: number): Surroundings {
    const { links, around } = this;
    around.earlier = links[Math.max(at - 2, 0)].hash;
    around.before = links[at - 1].hash;
    around.after = at + 1 < links.length ? links[at + 1].hash : 0;
    around.personBefore = this.nearestPerson(at, -1, Math.min(at, PERSON_REACH));
    around.personAfter = this.nearestPerson(at, 1, Math.min(this.links.length - 1 - at, PERSON_REACH));
    return around;
  }

  private nearestPerson(from: number, step: number, reach: number): number {
    for (let at = from + step; reach > 0; at += step, reach--) if (this.persons[at] !== 0) return this.persons[at];
    return 0;
  }
}
