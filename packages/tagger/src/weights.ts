import { readContainer, writeContainer } from '@lahja/core';

const KIND = 'weights';

/** Weights are stored in 256ths. */
const UNIT = 256;

/** Numbers keyed by feature hashes, as a file holds them. */
export interface Weights {
  /** The name of the weights that these are added to, if any. */
  base?: string;
  keys: Int32Array;
  values: Int16Array;
}

/** Packs weights, leaving out those smaller than `least`. */
export function toWeights(entries: Iterable<[number, number]>, base?: string, least = 1 / UNIT): Weights {
  // A key and its value make one number, and numbers sort many times faster than pairs.
  const packed: number[] = [];
  for (const [key, value] of entries) {
    const stored = Math.max(-32767, Math.min(32767, Math.round(value * UNIT)));
    if (Math.abs(value) >= least) packed.push(key * 0x10000 + (stored & 0xffff));
  }
  const sorted = new Float64Array(packed).sort();
  return { base, keys: new Int32Array(sorted.map((it) => Math.floor(it / 0x10000))), values: new Int16Array(sorted) };
}

export function* entriesOf({ keys, values }: Weights): Iterable<[number, number]> {
  for (let at = 0; at < keys.length; at++) yield [keys[at], values[at] / UNIT];
}

/** The file holds the gaps between the sorted keys, which compress better than the keys. */
export function writeWeights({ base, keys, values }: Weights): Uint8Array {
  return writeContainer(KIND, { base }, { gaps: keys.map((key, at) => key - (keys[at - 1] ?? 0)), values });
}

/** Opens a file of weights. `name` is how errors refer to it. */
export function readWeights(bytes: Uint8Array, name: string): Weights {
  const { meta, arrays } = readContainer<{ base?: string }, { gaps: Int32Array; values: Int16Array }>(
    bytes,
    KIND,
    name,
  );
  const keys = arrays.gaps.slice();
  for (let at = 1; at < keys.length; at++) keys[at] += keys[at - 1];
  return { base: meta.base, keys, values: arrays.values };
}

/** Anything that gives a feature its weight: zero for one that it doesn't know. */
export interface WeightSource {
  get(key: number): number;
}

/** The sum of several sets of weights, in an open-addressed table with each key beside its value. */
export class WeightTable implements WeightSource {
  private readonly cells: Int32Array;
  private readonly mask: number;

  constructor(layers: readonly Weights[]) {
    const count = layers.reduce((sum, layer) => sum + layer.keys.length, 0);
    const cells = new Int32Array(2 << Math.ceil(Math.log2(count * 1.6 + 2)));
    const mask = cells.length - 2;
    for (const { keys, values } of layers) {
      for (let index = 0; index < keys.length; index++) {
        const key = keys[index];
        let at = (key << 1) & mask;
        while (cells[at] !== 0 && cells[at] !== key) at = (at + 2) & mask;
        if (key === 0) continue;
        cells[at] = key;
        cells[at + 1] += values[index];
      }
    }
    this.cells = cells;
    this.mask = mask;
  }

  get(key: number): number {
    const { cells, mask } = this;
    let at = (key << 1) & mask;
    while (cells[at] !== key && cells[at] !== 0) at = (at + 2) & mask;
    return cells[at + 1] / UNIT;
  }
}
