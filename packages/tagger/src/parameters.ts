import type { WeightSource } from './weights';

/** Weights under training, updated by AdaGrad with L2 regularization once for each sentence. */
export class Parameters implements WeightSource {
  private readonly slots = new Map<number, number>();
  private readonly values: number[] = [];
  private readonly squares: number[] = [];
  private readonly rate: number;
  private readonly decay: number;

  constructor(rate: number, decay: number) {
    this.rate = rate;
    this.decay = decay;
  }

  get(key: number): number {
    const slot = this.slots.get(key);
    return slot === undefined ? 0 : this.values[slot];
  }

  update(key: number, gradient: number): void {
    let slot = this.slots.get(key);
    if (slot === undefined) {
      this.slots.set(key, (slot = this.values.length));
      this.values.push(0);
      // Starting above zero keeps one sighting of a feature from moving it by the whole rate.
      this.squares.push(1);
    }
    const step = gradient - this.decay * this.values[slot];
    this.squares[slot] += step * step;
    this.values[slot] += (this.rate * step) / Math.sqrt(this.squares[slot]);
  }

  *entries(): Iterable<[number, number]> {
    for (const [key, slot] of this.slots) yield [key, this.values[slot]];
  }
}
