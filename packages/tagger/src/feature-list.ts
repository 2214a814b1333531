import { withRoom } from '@lahja/core';
import type { WeightSource } from './weights';

/** Takes a candidate's features one at a time: it lists them for scoring, or records them for training. */
export interface FeatureSink {
  add(key: number, value: number): void;
}

/**
 * Features that wait for their weights. Weights lie all over memory, and the processor fetches many at once only if
 * one tight loop asks for them.
 */
export class FeatureList implements FeatureSink {
  private length = 0;
  private ends: Int32Array = new Int32Array(64);
  private keys: Int32Array = new Int32Array(1024);
  private values: Float64Array = new Float64Array(1024);
  private weights: Float64Array = new Float64Array(1024);

  add(key: number, value: number): void {
    if (this.length === this.keys.length) this.grow();
    this.keys[this.length] = key;
    this.values[this.length++] = value;
  }

  /** The score of each of some items, whose features `list` adds. */
  scores<Item>(items: readonly Item[], source: WeightSource, list: (item: Item, sink: FeatureSink) => void): number[] {
    const scores = new Array<number>(items.length);
    const ends = (this.ends = withRoom(this.ends, items.length));
    this.length = 0;
    for (let at = 0; at < items.length; at++) {
      list(items[at], this);
      ends[at] = this.length;
    }
    const weights = (this.weights = withRoom(this.weights, this.length));
    source.getAll(this.keys, this.length, weights);
    for (let at = 0, next = 0; at < items.length; at++) {
      let score = 0;
      for (; next < ends[at]; next++) score += weights[next] * this.values[next];
      scores[at] = score;
    }
    return scores;
  }

  private grow(): void {
    this.keys = withRoom(this.keys, this.length + 1);
    this.values = withRoom(this.values, this.length + 1);
  }
}
