import { readContainer, writeContainer } from '@lahja/core';

const KIND = 'dialect identifier';

/** A linear model over the spelling of words. */
export interface IdentifierModel {
  dialects: readonly string[];
  /** The hashes of its features, in ascending order. */
  keys: Int32Array;
  /** For each key, a weight for each dialect. */
  weights: Int8Array;
  /** What a weight of 1 is worth. */
  unit: number;
}

type Meta = Pick<IdentifierModel, 'dialects' | 'unit'>;

export function writeModel({ dialects, unit, keys, weights }: IdentifierModel): Uint8Array {
  return writeContainer<Meta>(KIND, { dialects, unit }, { keys, weights });
}

export function readModel(bytes: Uint8Array, name: string): IdentifierModel {
  const { meta, arrays } = readContainer<Meta, Omit<IdentifierModel, keyof Meta>>(bytes, KIND, name, {
    meta: { dialects: ['String'], unit: 'Number' },
    arrays: { keys: 'Int32Array', weights: 'Int8Array' },
    agrees: ({ dialects, unit }, { keys, weights }) => unit >= 0 && weights.length === keys.length * dialects.length,
  });
  return { ...meta, ...arrays };
}
