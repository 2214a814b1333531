import { noteOn, type ScoredWord, type Segment } from '@lahja/core';
import { FeatureList } from '../feature-list';
import { descending, softmax } from '../probabilities';
import { WeightTable } from '../weights';
import { analysisFeatures, letterFeatures, neighbourFeatures } from './features';
import { Peeler } from './inventory';
import { readSegmenter, type SegmenterModel } from './model';
import { proposalsOf } from './proposals';
import { sitesOf, type Site } from './sites';
import type { Split } from './split';
import { rulingsOf, type RankedWord, type Ruling } from './supports';

/** A split that no analysis gives stays in the running if its letters score within this of the best. */
const MARGIN = 4;

/** What can be known of a word's splits out of context. */
interface Choice {
  readonly rulings: readonly Ruling[];
  readonly splits: readonly Split[];
  /** Of each split's letters. */
  readonly scores: readonly number[];
}

/**
 * Splits and tags words as a Farasa-style corpus does: a linear model that chooses among what the rules make of each
 * likely analysis, and variations on them.
 */
export class Segmenter {
  private readonly peeler: Peeler;
  private readonly features = new FeatureList();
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
    const choices = sentence.map(({ word }) => noteOn(word, weights, () => this.choiceFor(word, weights)));
    return sitesOf(
      sentence,
      choices.map(({ rulings }) => rulings),
    ).map((site, at) => (site.supports.length === 0 ? undefined : this.choose(site, choices[at], weights).segments));
  }

  private choiceFor(word: ScoredWord, weights: WeightTable): Choice {
    const rulings = rulingsOf(word);
    const proposals = rulings.length === 0 ? [] : proposalsOf(word.letters, rulings, this.peeler);
    const scores = this.features.scores(proposals, weights, letterFeatures);
    const least = Math.max(...scores) - MARGIN;
    const isKept = (at: number): boolean => scores[at] >= least || rulings.some(({ split }) => split === proposals[at]);
    const kept = descending(scores).filter(isKept);
    return { rulings, splits: kept.map((at) => proposals[at]), scores: kept.map((at) => scores[at]) };
  }

  /** The split with the most to gain, where right cuts earn one point and right tags another. */
  private choose(site: Site, { splits, scores }: Choice, weights: WeightTable): Split {
    if (splits.length === 1) return splits[0];
    const inContext = this.features.scores(splits, weights, (split, sink) => {
      analysisFeatures(split, site, sink);
      neighbourFeatures(split, site, sink);
    });
    const shares = softmax(inContext.map((score, at) => score + scores[at]));
    const gains = splits.map(({ cuts }, own) =>
      shares.reduce((sum, share, at) => (splits[at].cuts === cuts ? sum + share : sum), shares[own]),
    );
    return splits[descending(gains)[0]];
  }
}

/** Opens a pack's `segmenter` section. `name` is how errors refer to it. */
export function openSegmenter(bytes: Uint8Array, name: string): Segmenter {
  return new Segmenter(readSegmenter(bytes, name));
}
