import type { Segment } from '@lahja/core';
import { softmax } from '../probabilities';
import { WeightTable } from '../weights';
import { analysisFeatures, surfaceFeatures } from './features';
import { Peeler } from './inventory';
import { readSegmenter, type SegmenterModel } from './model';
import { proposalsOf } from './proposals';
import { sitesOf, type Site } from './sites';
import type { Split } from './split';
import type { RankedWord } from './supports';

/**
 * Splits and tags words as a Farasa-style corpus does: a linear model that chooses among what the rules make of each
 * likely analysis, and variations on them.
 */
export class Segmenter {
  private readonly peeler: Peeler;
  private readonly shared: WeightTable;
  private readonly tables: Map<string, WeightTable>;

  constructor({ inventory, shared, byDialect }: SegmenterModel) {
    this.peeler = new Peeler(inventory);
    this.shared = new WeightTable([shared]);
    this.tables = new Map([...byDialect].map(([dialect, own]) => [dialect, new WeightTable([shared, own])]));
  }

  /**
   * Each token's segments, in its plain letters, or undefined for one that is not a word. `dialects` is the
   * sentence's dialect and then its bases: the first whose conventions were learned applies.
   */
  split(sentence: readonly RankedWord[], dialects: readonly string[]): (readonly Segment[] | undefined)[] {
    const weights = this.tables.get(dialects.find((dialect) => this.tables.has(dialect)) ?? '') ?? this.shared;
    return sitesOf(sentence).map((site) =>
      site.supports.length === 0 ? undefined : this.choose(site, weights).segments,
    );
  }

  /** The split with the most to gain, where right cuts earn one point and right tags another. */
  private choose(site: Site, weights: WeightTable): Split {
    const proposals = proposalsOf(site.letters, site.supports, this.peeler);
    let score = 0;
    const sink = { add: (key: number, value: number) => (score += weights.get(key) * value) };
    const shares = softmax(
      proposals.map((split) => {
        score = 0;
        analysisFeatures(split, site, sink);
        surfaceFeatures(split, site, sink);
        return score;
      }),
    );
    const byCuts = new Map<string, number>();
    proposals.forEach(({ cuts }, at) => byCuts.set(cuts, (byCuts.get(cuts) ?? 0) + shares[at]));
    const gains = proposals.map(({ cuts }, at) => byCuts.get(cuts)! + shares[at]);
    return proposals[gains.indexOf(Math.max(...gains))];
  }
}

/** Opens a pack's `segmenter` section. `name` is how errors refer to it. */
export function openSegmenter(bytes: Uint8Array, name: string): Segmenter {
  return new Segmenter(readSegmenter(bytes, name));
}
