import { LahjaError, type Layout, writeContainer } from '@lahja/core';
import { packBits, packedLength, widthOf } from './bits';
import { Column } from './column';
import { childOffsets, IMPOSSIBLE, type NgramTable } from './table';
import { type PackedVocabulary, packVocabulary } from './vocabulary';

export const MODEL_KIND = 'language model';

/** Logarithms as they are, or as indices into their levels. */
type Values = Uint8Array | Uint16Array | Float32Array;

export interface ModelMeta {
  ends: readonly number[];
  wordWidth: number;
  nodeWidth: number;
}

/**
 * A table's trie. Most n-grams have no continuation and no back-off weight, so only the others, the states, have
 * entries in `children` and `backoffs`. A state's number is its rank among them.
 */
export interface ModelArrays extends PackedVocabulary {
  /** The last word of each n-gram past the unigrams, packed. */
  words: Uint32Array;
  probabilities: Values;
  probabilityLevels: Float32Array;
  /** For every 32 nodes, a bit for each that is a state, then the number of states before them. */
  states: Uint32Array;
  /** Each state's first continuation, packed. */
  children: Uint32Array;
  backoffs: Values;
  backoffLevels: Float32Array;
}

const VALUES = 'Uint8Array|Uint16Array|Float32Array';

/** What a model's header must say. */
export const MODEL_LAYOUT: Layout<ModelMeta, ModelArrays> = {
  meta: { ends: ['Number'], wordWidth: 'Number', nodeWidth: 'Number' },
  arrays: {
    alphabet: 'Uint16Array',
    letters: 'Uint8Array|Uint32Array',
    blocks: 'Uint32Array',
    words: 'Uint32Array',
    probabilities: VALUES,
    probabilityLevels: 'Float32Array',
    states: 'Uint32Array',
    children: 'Uint32Array',
    backoffs: VALUES,
    backoffLevels: 'Float32Array',
  },
  agrees: ({ ends, wordWidth, nodeWidth }, { words, probabilities: { length: size }, children, backoffs }) =>
    ends.every((end, order) => (order === 0 ? end === 1 : Number.isInteger(end) && end >= ends[order - 1])) &&
    ends.at(-1) === size &&
    wordWidth === widthOf(ends[1] - 1) &&
    nodeWidth === widthOf(size) &&
    words.length === packedLength(size - ends[1], wordWidth) &&
    children.length === packedLength(backoffs.length + 1, nodeWidth),
};

export interface CompileOptions {
  /** Bits for each probability and back-off weight. 32, the default, loses nothing. */
  bits?: 8 | 16 | 32;
}

/** Rounds to evenly spaced levels, which bounds the error of every value. Level 0 is for the impossible. */
function quantize(values: Float32Array, bits: number): [values: Values, levels: Float32Array] {
  if (bits === 32) return [values, new Float32Array()];
  const least = values.reduce((found, value) => (value > IMPOSSIBLE ? Math.min(found, value) : found), 0);
  const greatest = values.reduce((found, value) => Math.max(found, value), 0);
  const step = (greatest - least) / (2 ** bits - 2) || 1;
  const codes = bits === 8 ? new Uint8Array(values.length) : new Uint16Array(values.length);
  values.forEach((value, at) => (codes[at] = value > IMPOSSIBLE ? 1 + Math.round((value - least) / step) : 0));
  const level = (code: number): number => (code === 0 ? IMPOSSIBLE : Math.min(greatest, least + (code - 1) * step));
  return [codes, Float32Array.from({ length: 2 ** bits }, (_, code) => level(code))];
}

/** The binary form of a model, which `NgramModel` uses in place. */
export function compileModel(table: NgramTable, { bits = 32 }: CompileOptions = {}): Uint8Array {
  if (![8, 16, 32].includes(bits)) {
    throw new LahjaError('bad-option', `Expected bits to be 8, 16 or 32, but got ${bits}.`);
  }
  const size = table.words.length;
  const offsets = childOffsets(table);
  const states = new Uint32Array(2 * Math.ceil(size / 32));
  const children = new Column<Uint32Array>(Uint32Array);
  const weights = new Column<Float32Array>(Float32Array);
  for (let node = 0; node < size; node++) {
    if (node % 32 === 0) states[2 * (node >>> 5) + 1] = children.length;
    if (offsets[node] === offsets[node + 1] && table.backoffs[node] === 0) continue;
    states[2 * (node >>> 5)] |= 1 << (node & 31);
    children.push(offsets[node]);
    weights.push(table.backoffs[node]);
  }
  children.push(size);

  const meta: ModelMeta = { ends: table.ends, wordWidth: widthOf(table.vocabulary.length), nodeWidth: widthOf(size) };
  const [probabilities, probabilityLevels] = quantize(table.probabilities, bits);
  const [backoffs, backoffLevels] = quantize(weights.view(), bits);
  return writeContainer(MODEL_KIND, meta, {
    ...packVocabulary(table.vocabulary),
    words: packBits(table.words.subarray(table.ends[1]), meta.wordWidth),
    probabilities,
    probabilityLevels,
    states,
    children: packBits(children.view(), meta.nodeWidth),
    backoffs,
    backoffLevels,
  } satisfies ModelArrays);
}
