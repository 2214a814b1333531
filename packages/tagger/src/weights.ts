import { readContainer, withRoom, writeContainer } from '@lahja/core';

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
    {
      meta: { 'base?': 'String' },
      arrays: { gaps: 'Int32Array', values: 'Int16Array' },
      agrees: (_, { gaps, values }) => gaps.length === values.length,
    },
  );
  const keys = arrays.gaps.slice();
  for (let at = 1; at < keys.length; at++) keys[at] += keys[at - 1];
  return { base: meta.base, keys, values: arrays.values };
}

/** Anything that gives a feature its weight: zero for one that it doesn't know. */
export interface WeightSource {
  get(key: number): number;
  /** The weights of the first `count` keys, into `weights`. */
  getAll(keys: Int32Array, count: number, weights: Float64Array): void;
}

/** A table has at least this many slots, so that a slot's place and its cell's check bits spell a whole key. */
const LEAST_SLOTS = 1 << 18;
/** Most look-ups are of features that have no weight, and end soonest in a sparse table. */
const SLOTS_A_WEIGHT = 2;
const VALUE_BITS = 13;
const VALUE_MASK = (1 << VALUE_BITS) - 1;
const LARGEST = VALUE_MASK >> 1;

/** Set in a cell if a key whose slot it is had to move along. */
const DISPLACED = 1 << VALUE_BITS;
const CHECK_MASK = ~(VALUE_MASK | DISPLACED);

/** The bits of a 31-bit key that its slot doesn't tell: the top 13, and the low 5 in case it had to move along. */
function checkBits(key: number): number {
  return ((key >> 18) << 19) | ((key & 31) << (VALUE_BITS + 1));
}

/**
 * The sum of several sets of weights, in an open-addressed table. Scoring waits mostly on memory, so a weight takes
 * one 32-bit cell: check bits of its key, and its value in 128ths.
 */
export class WeightTable implements WeightSource {
  private readonly cells: Int32Array;
  private fetched: Int32Array = new Int32Array(1024);

  constructor(layers: readonly Weights[]) {
    const count = layers.reduce((sum, layer) => sum + layer.keys.length, 0);
    this.cells = new Int32Array(Math.max(LEAST_SLOTS, 1 << Math.ceil(Math.log2(count * SLOTS_A_WEIGHT + 1))));
    for (const { keys, values } of layers) this.add(keys, values);
  }

  get(key: number): number {
    return this.weightIn(this.cells[key & (this.cells.length - 1)], key);
  }

  getAll(keys: Int32Array, count: number, weights: Float64Array): void {
    const { cells } = this;
    const fetched = (this.fetched = withRoom(this.fetched, count));
    // In a loop this tight, the processor waits for many cells at once.
    for (let at = 0, mask = cells.length - 1; at < count; at++) fetched[at] = cells[keys[at] & mask];
    for (let at = 0; at < count; at++) weights[at] = this.weightIn(fetched[at], keys[at]);
  }

  /** A key's weight, given the cell in its slot. */
  private weightIn(cell: number, key: number): number {
    // All ones if the cell is another key's. A branch on that would often be mispredicted.
    const other = (Math.clz32((cell ^ checkBits(key)) & CHECK_MASK) >> 5) - 1;
    return valueIn((cell & other & DISPLACED) === 0 ? cell & ~other : this.cells[this.slotOf(key)]) / (UNIT / 2);
  }

  private add(keys: Int32Array, values: Int16Array): void {
    const { cells } = this;
    for (let index = 0; index < keys.length; index++) {
      const home = keys[index] & (cells.length - 1);
      const at = this.slotOf(keys[index]);
      const sum = Math.max(-LARGEST, Math.min(LARGEST, valueIn(cells[at]) + ((values[index] + 1) >> 1)));
      cells[at] = checkBits(keys[index]) | (cells[at] & DISPLACED) | (sum & VALUE_MASK);
      if (at !== home) cells[home] |= DISPLACED;
    }
  }

  private slotOf(key: number): number {
    const { cells } = this;
    const check = checkBits(key);
    let at = key & (cells.length - 1);
    while (cells[at] !== 0 && (cells[at] & CHECK_MASK) !== check) at = (at + 1) & (cells.length - 1);
    return at;
  }
}

function valueIn(cell: number): number {
  return (cell << (32 - VALUE_BITS)) >> (32 - VALUE_BITS);
}
