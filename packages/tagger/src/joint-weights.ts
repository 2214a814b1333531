import { IntMap } from '@lahja/core';

const GRADIENT = 0;
const SHARED = 1;

/**
 * Weights under training by AdaGrad: for each feature, one that all dialects share and one for each dialect.
 * A feature's numbers lie side by side, in a row: its pending gradient, then each weight and its sum of squares.
 */
export class JointWeights {
  private readonly width: number;
  private readonly rate: number;
  private readonly decay: number;
  private readonly index = new IntMap();
  private rows: Float32Array;
  private readonly keys: number[] = [0];
  private readonly touched: number[] = [];

  constructor(dialects: number, rate: number, decay: number) {
    this.width = 3 + 2 * dialects;
    this.rate = rate;
    this.decay = decay;
    this.rows = new Float32Array(this.width << 14);
  }

  /** Where a feature's row starts. A feature never seen has the first row, which stays zero. */
  find(key: number): number {
    return this.index.get(key);
  }

  /** Where a feature's row starts, adding one if need be. */
  claim(key: number): number {
    const known = this.index.get(key);
    if (known !== 0) return known;
    const row = (this.keys.push(key) - 1) * this.width;
    this.index.set(key, row);
    if (row + 2 * this.width > this.rows.length) this.grow();
    return row;
  }

  weight(row: number, dialect: number): number {
    return this.rows[row + SHARED] + this.rows[row + ownColumn(dialect)];
  }

  addGradient(row: number, amount: number): void {
    if (this.rows[row + GRADIENT] === 0) this.touched.push(row);
    this.rows[row + GRADIENT] += amount;
  }

  /** Applies the pending gradients to the shared weights and to one dialect's. */
  step(dialect: number, scale: number): void {
    for (const row of this.touched) {
      const gradient = this.rows[row + GRADIENT] * scale;
      this.rows[row + GRADIENT] = 0;
      if (Math.abs(gradient) < 3e-3) continue;
      this.update(row + SHARED, gradient, this.rate);
      this.update(row + ownColumn(dialect), gradient, this.rate * 0.7);
    }
    this.touched.length = 0;
  }

  /**
   * The shared weights, or one dialect's, less those that matter little: a weight's saliency is its square times
   * the gradients that it saw, which estimates the loss from dropping it.
   */
  learned(dialect: number | undefined, leastSaliency: number): Map<number, number> {
    const column = dialect === undefined ? SHARED : ownColumn(dialect);
    const weights = new Map<number, number>();
    this.keys.forEach((key, number) => {
      const [weight, squares] = this.rows.subarray(number * this.width + column);
      if (weight * weight * squares > leastSaliency) weights.set(key, weight);
    });
    return weights;
  }

  private update(at: number, gradient: number, rate: number): void {
    const step = gradient - this.decay * this.rows[at];
    this.rows[at + 1] += step * step;
    // The added one keeps a single sighting of a feature from moving it by the whole rate.
    this.rows[at] += (rate * step) / Math.sqrt(1 + this.rows[at + 1]);
  }

  private grow(): void {
    const { rows } = this;
    this.rows = new Float32Array(rows.length * 2);
    this.rows.set(rows);
  }
}

function ownColumn(dialect: number): number {
  return 3 + 2 * dialect;
}
