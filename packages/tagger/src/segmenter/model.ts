import { readContainer, writeContainer } from '@lahja/core';
import { readWeights, writeWeights, type Weights } from '../weights';
import type { Inventory } from './inventory';

const KIND = 'segmenter';
const ATTACHMENTS = [{ texts: 'String', tags: 'String', heads: ['String'] }];

/** What the segmenter learned: a corpus's affixes, weights that all dialects share, and each one's own beside them. */
export interface SegmenterModel {
  inventory: Inventory;
  shared: Weights;
  byDialect: Map<string, Weights>;
}

export function writeSegmenter({ inventory, shared, byDialect }: SegmenterModel): Uint8Array {
  const own = [...byDialect].map(([dialect, weights]) => [`dialect.${dialect}`, writeWeights(weights)] as const);
  return writeContainer(
    KIND,
    { inventory, dialects: [...byDialect.keys()] },
    { shared: writeWeights(shared), ...Object.fromEntries(own) },
  );
}

/** Opens a segmenter's file. `name` is how errors refer to it. */
export function readSegmenter(bytes: Uint8Array, name: string): SegmenterModel {
  const { meta, arrays } = readContainer<{ inventory: Inventory; dialects: string[] }, Record<string, Uint8Array>>(
    bytes,
    KIND,
    name,
    {
      meta: { inventory: { prefixes: ATTACHMENTS, suffixes: ATTACHMENTS }, dialects: ['String'] },
      arrays: { shared: 'Uint8Array', '*': 'Uint8Array' },
      agrees: ({ inventory: { prefixes, suffixes }, dialects }, own) =>
        [...prefixes, ...suffixes].every(({ texts, tags }) => texts.split('+').length <= tags.split('+').length) &&
        dialects.every((dialect) => `dialect.${dialect}` in own),
    },
  );
  return {
    inventory: meta.inventory,
    shared: readWeights(arrays.shared, name),
    byDialect: new Map(meta.dialects.map((dialect) => [dialect, readWeights(arrays[`dialect.${dialect}`], name)])),
  };
}
