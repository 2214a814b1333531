import { cleanWord, spellSegments, type LabelledWord } from '@lahja/core';
import { normalized, softmax } from '../probabilities';
import { JointWeights } from '../joint-weights';
import { shuffled } from '../random';
import { toWeights } from '../weights';
import type { FeatureSink } from '../feature-list';
import { analysisFeatures, letterFeatures, neighbourFeatures } from './features';
import { learnInventory, Peeler } from './inventory';
import type { SegmenterModel } from './model';
import { proposalsOf } from './proposals';
import { sitesOf, type Site } from './sites';
import { hashLetters, toSplit, type Split } from './split';
import { rulingsOf, type RankedWord } from './supports';

type Label = NonNullable<LabelledWord['farasa']>;

/** A sentence to learn from. Its probabilities must come from a tagger that was not trained on it. */
export interface SegmentedSentence {
  dialect: string;
  words: (RankedWord & { farasa?: Label })[];
}

export interface SegmenterOptions {
  epochs?: number;
  rate?: number;
  /** The strength of L2 regularization. */
  decay?: number;
  /** Weights that matter less than this are left out. */
  leastSaliency?: number;
}

/** One word in this many is learned without its analyses, so that the corpus's habits hold under another tagger. */
const BLIND_EVERY = 5;

/** One word's proposals: each one's features, and whether it has the label's cuts, and its tags too. */
interface Choice {
  rows: Int32Array[];
  values: Float32Array[];
  /** Where the features that need no analysis start. */
  plain: number[];
  cutRight: boolean[];
  right: boolean[];
}

/** Trains the segmenter. The same sentences give the same weights. */
export function trainSegmenter(
  sentences: readonly SegmentedSentence[],
  options: SegmenterOptions = {},
): SegmenterModel {
  const { epochs = 5, rate = 0.15, decay = 0.02, leastSaliency = 0 } = options;
  const dialects = [...new Set(sentences.map(({ dialect }) => dialect))];
  const labelled = sentences.flatMap(({ dialect, words }) =>
    sitesOf(
      words,
      words.map(({ word }) => rulingsOf(word)),
    ).flatMap((site, at) => {
      const { farasa } = words[at];
      return farasa && site.supports.length > 0
        ? [{ dialect: dialects.indexOf(dialect), site, label: labelSplit(farasa) }]
        : [];
    }),
  );
  const inventory = learnInventory(labelled.map(({ label }) => label));
  const peeler = new Peeler(inventory);
  const weights = new JointWeights(dialects.length, rate, decay);
  const choices = labelled.map(({ dialect, site, label }) => ({ dialect, ...prepare(site, label, peeler, weights) }));
  for (let epoch = 1; epoch <= epochs; epoch++) {
    shuffled(choices, epoch).forEach((choice, at) => learn(choice, choice.dialect, weights, at % BLIND_EVERY === 0));
  }
  return {
    inventory,
    shared: toWeights(weights.learned(undefined, leastSaliency)),
    byDialect: new Map(dialects.map((dialect, number) => [dialect, toWeights(weights.learned(number, leastSaliency))])),
  };
}

function labelSplit({ segments, tags }: Label): Split {
  const names = tags.split('+');
  return toSplit(segments.split('+').map((text, at) => ({ text: cleanWord(text).letters, tag: names[at] })));
}

function prepare(site: Site, label: Split, peeler: Peeler, weights: JointWeights): Choice {
  const choice: Choice = { rows: [], values: [], plain: [], cutRight: [], right: [] };
  for (const split of proposalsOf(site.letters, site.rulings, peeler)) {
    const rows: number[] = [];
    const values: number[] = [];
    const sink: FeatureSink = { add: (key, value) => (rows.push(weights.claim(key)), values.push(value)) };
    analysisFeatures(split, site, sink);
    choice.plain.push(rows.length);
    letterFeatures(split, sink);
    neighbourFeatures(split, site, sink);
    const spelled = spellSegments(split.segments, site.letters, 'farasa');
    const cutRight = hashLetters(spelled.map(({ text }) => text).join('+')) === label.foldedCuts;
    choice.rows.push(Int32Array.from(rows));
    choice.values.push(Float32Array.from(values));
    choice.cutRight.push(cutRight);
    choice.right.push(cutRight && split.tagsHash === label.tagsHash);
  }
  return choice;
}

/** Raises the probability of the label, or where no proposal has its tags, of its cuts. */
function learn(
  { rows, values, plain, cutRight, right }: Choice,
  dialect: number,
  weights: JointWeights,
  blind: boolean,
): void {
  const allowed = right.includes(true) ? right : cutRight;
  if (!allowed.includes(true)) return;
  const shares = softmax(
    rows.map((own, at) => {
      let score = 0;
      for (let index = blind ? plain[at] : 0; index < own.length; index++)
        score += weights.weight(own[index], dialect) * values[at][index];
      return score;
    }),
  );
  normalized(shares.map((share, at) => (allowed[at] ? share : 0))).forEach((target, at) => {
    const amount = target - shares[at];
    if (Math.abs(amount) < 3e-3) return;
    for (let index = blind ? plain[at] : 0; index < rows[at].length; index++)
      weights.addGradient(rows[at][index], amount * values[at][index]);
  });
  weights.step(dialect, 1);
}
