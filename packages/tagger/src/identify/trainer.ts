import { LahjaError, mix } from '@lahja/core';
import { shuffled } from '../random';
import { toProbabilities, wordShare } from './evidence';
import { spellingFeatures } from './features';
import { writeModel, type IdentifierModel } from './model';

/** A text whose dialect is known. */
export interface DialectText {
  /** The plain letters of its Arabic words. */
  words: readonly string[];
  dialect: string;
  /** How much it counts beside the other texts: 1 by default. */
  weight?: number;
}

export interface IdentifierOptions {
  epochs?: number;
  seed?: number;
  /** The most features to keep. Each takes four bytes, and one more for each dialect. */
  features?: number;
  /** Multiplies the scores: above 1 the identifier is surer, below 1 less sure. */
  sharpness?: number;
}

const LEARNING_RATE = 0.25;
/** AdaGrad's starting sum, which keeps a feature seen once from taking a whole step. */
const DAMPING = 1;
/** The share of words hidden at each step, so that a text's weaker clues are learned beside its strongest. */
const DROPOUT = 0.3;
/** How many of its letter n-grams a whole word is worth. */
const WORD_GAIN = 3;

/** A text as the trainer reads it: for each word, the rows of its features. */
interface Example {
  words: number[][];
  label: number;
  weight: number;
}

/** Fits a logistic regression over words and their letter n-grams, and returns a file for `openIdentifier`. */
export function trainIdentifier(texts: readonly DialectText[], options: IdentifierOptions = {}): Uint8Array {
  const { epochs = 3, seed = 1, features = 65_000, sharpness = 1 } = options;
  const dialects = [...new Set(texts.map((text) => text.dialect))].sort();
  if (dialects.length < 2) {
    throw new LahjaError(
      'bad-data',
      `Expected texts in at least two dialects, but got ${dialects.length}. Add texts in another dialect.`,
    );
  }
  const { examples, keys } = encode(texts, dialects);
  const regression = new Regression(keys.length, dialects.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const epochSeed = mix(seed, epoch);
    shuffled(examples, epochSeed).forEach((example, at) => regression.learn(withDropout(example, mix(epochSeed, at))));
  }
  const model = compress(regression, keys, features);
  return writeModel({ ...model, dialects, unit: model.unit * sharpness });
}

function encode(texts: readonly DialectText[], dialects: string[]): { examples: Example[]; keys: number[] } {
  const rows = new Map<number, number>();
  const rowOf = (key: number): number => rows.get(key) ?? rows.set(key, rows.size).size - 1;
  const known = new Map<string, number[]>();
  const rowsOf = (word: string): number[] => {
    if (!known.has(word)) known.set(word, spellingFeatures(word).map(rowOf));
    return known.get(word)!;
  };
  const examples = texts.map(({ words, dialect, weight = 1 }) => ({
    words: words.map(rowsOf),
    label: dialects.indexOf(dialect),
    weight,
  }));
  const totals = dialects.map(() => 0);
  for (const { label, weight } of examples) totals[label] += weight;
  // Dialects are evened out only halfway: in full, the quirks of the smallest one's few sources claim neutral words.
  const even = examples.length / dialects.length;
  for (const example of examples) example.weight *= Math.sqrt(even / (totals[example.label] || 1));
  return { examples, keys: [...rows.keys()] };
}

function withDropout(example: Example, seed: number): Example {
  return { ...example, words: example.words.filter((_, at) => (mix(seed, at) & 1023) >= DROPOUT * 1024) };
}

/** Multinomial logistic regression by AdaGrad. It has no bias, so that only words speak for a dialect. */
class Regression {
  readonly width: number;
  readonly weights: Float32Array;
  /** For each feature, the sum of its squared gradients. */
  readonly squares: Float32Array;
  private readonly errors: Float64Array;

  constructor(features: number, width: number) {
    this.width = width;
    this.weights = new Float32Array(features * width);
    this.squares = new Float32Array(features);
    this.errors = new Float64Array(width);
  }

  learn({ words, label, weight }: Example): void {
    const { width, weights, squares, errors } = this;
    errors.fill(0);
    for (const rows of words) {
      for (const row of rows) for (let at = 0; at < width; at++) errors[at] += weights[row * width + at];
    }
    const share = wordShare(words.length);
    toProbabilities(errors, share);
    errors[label] -= 1;
    let square = 0;
    for (let at = 0; at < width; at++) square += (errors[at] *= weight * share) ** 2;
    for (const rows of words) {
      for (let index = 0; index < rows.length; index++) {
        const row = rows[index];
        squares[row] += square;
        const step = (LEARNING_RATE * (index === 0 ? WORD_GAIN : 1)) / Math.sqrt(DAMPING + squares[row]);
        for (let at = 0; at < width; at++) weights[row * width + at] -= step * errors[at];
      }
    }
  }
}

/** Keeps the features that are both strong and common, at a byte a weight. */
function compress(regression: Regression, keys: number[], limit: number): Omit<IdentifierModel, 'dialects'> {
  const { width, weights, squares } = regression;
  const strengths = new Float32Array(keys.length);
  weights.forEach((weight, at) => {
    const row = Math.floor(at / width);
    strengths[row] = Math.max(strengths[row], Math.abs(weight));
  });
  const worth = strengths.map((strength, row) => strength * squares[row] ** 0.25);
  const kept = [...keys.keys()]
    .sort((a, b) => worth[b] - worth[a])
    .slice(0, limit)
    .sort((a, b) => keys[a] - keys[b]);
  const unit = strengths.reduce((a, b) => Math.max(a, b), 0) / 127 || 1;
  return {
    keys: Int32Array.from(kept, (row) => keys[row]),
    weights: Int8Array.from({ length: kept.length * width }, (_, at) =>
      Math.round(weights[kept[Math.floor(at / width)] * width + (at % width)] / unit),
    ),
    unit,
  };
}
