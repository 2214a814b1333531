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
  length = 0;
  private keys: Int32Array = new Int32Array(1024);
  private values: Float64Array = new Float64Array(1024);
  private weights: Float64Array = new Float64Array(1024);

  add(key: number, value: number): void {
    if (this.length === this.keys.length) this.grow();
    this.keys[this.length] = key;
    this.values[this.length++] = value;
  }

  weigh(weights: WeightSource): void {
    weights.getAll(this.keys, this.length, (this.weights = withRoom(this.weights, this.length)));
  }

  /** The score of a stretch of the features, once they are weighed. */
  sum(start: number, end: number): number {
    let sum = 0;
    for (let at = start; at < end; at++) sum += this.weights[at] * this.values[at];
    return sum;
  }

  private grow(): void {
    this.keys = withRoom(this.keys, this.length + 1);
    this.values = withRoom(this.values, this.length + 1);
  }
}
