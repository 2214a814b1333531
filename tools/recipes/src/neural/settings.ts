import { LahjaError, suggest } from '@lahja/core';
import type { Spelling } from '@lahja/onnx';

/** What is read, once for all the networks of a work folder. */
export interface DataSettings {
  /** The labelled text is cut into this many parts, each read by a `fast` model trained on the others. */
  folds: number;
  /** The most words of raw text. */
  rawWords: number;
  /** How many of the commonest lemmas and vowelled forms get a row of their own. */
  lemmas: number;
  forms: number;
}

export interface WordSettings {
  /** How many of the commonest words keep their vectors. */
  count: number;
  /** Whether a word with no vector takes that of its usual spelling. */
  mapped: boolean;
  spelling: Spelling;
}

export interface TaggerSettings {
  /** How many principal components of each space of vectors to keep. Zero leaves the space out. */
  wide: number;
  narrow: number;
  characters: 'lstm' | 'cnn' | 'none';
  characterEmbedding: number;
  /** The LSTM's state, or the CNN's output and its filters of each width. */
  characterSize: number;
  characterLayers: number;
  widestFilter: number;
  /** The size that a word's vectors and letters are projected to. Zero joins them as they are. */
  projection: number;
  /** The size of the candidates' tag embeddings in the input. Zero leaves them out. */
  candidateTags: number;
  /** Whether they count by their probabilities out of context, in place of the paper's plain sum. */
  weighted: boolean;
  hidden: number;
  layers: number;
  peepholes: boolean;
  /** The layer that the heads share. */
  output: number;
  dropout: number;
  /** The share of words that lose their vector, and of those that are misspelled, in training. */
  wordDropout: number;
  noise: number;
  /** The weights of three losses: the heads' own, the tagger's choice alone, and its choice together with `fast`. */
  headLoss: number;
  aloneLoss: number;
  jointLoss: number;
  /** Words of self-training, then passes over the labelled text, with this many raw words for each labelled one. */
  rawWords: number;
  epochs: number;
  rawShare: number;
  rate: number;
  batchWords: number;
  /** A Hugging Face encoder whose states join the input. Only a teacher may have one. */
  encoder: string;
  seed: number;
}

export interface LanguageModelSettings {
  embedding: number;
  /** Zero leaves the model out. */
  hidden: number;
  layers: number;
  rawWords: number;
  rate: number;
  batchWords: number;
  seed: number;
}

export interface Settings {
  data: DataSettings;
  words: WordSettings;
  tagger: TaggerSettings;
  /** Taggers that differ from it in these settings. Together with `fast`, they label the raw text that it learns from. */
  teachers: Partial<TaggerSettings>[];
  /** How many raw words the teachers label. */
  taughtWords: number;
  lemmas: LanguageModelSettings;
  forms: LanguageModelSettings;
}

const LANGUAGE_MODEL: LanguageModelSettings = {
  embedding: 48,
  hidden: 48,
  layers: 1,
  rawWords: 1_500_000,
  rate: 0.006,
  batchWords: 1000,
  seed: 1,
};

/** Teachers are larger than the tagger that ships, and learn from the labels alone. */
const TEACHER: Partial<TaggerSettings> = { narrow: 40, dropout: 0.3, headLoss: 0, rawWords: 0, epochs: 2, rawShare: 0 };

const SHIPPED: Settings = {
  data: { folds: 3, rawWords: 1_600_000, lemmas: 12_000, forms: 20_000 },
  words: { count: 45_000, mapped: false, spelling: 'typed' },
  tagger: {
    wide: 48,
    narrow: 0,
    characters: 'none',
    characterEmbedding: 16,
    characterSize: 32,
    characterLayers: 1,
    widestFilter: 4,
    projection: 0,
    candidateTags: 48,
    weighted: true,
    hidden: 64,
    layers: 1,
    peepholes: false,
    output: 48,
    dropout: 0.1,
    wordDropout: 0.1,
    noise: 0.1,
    headLoss: 0.02,
    aloneLoss: 0,
    jointLoss: 1,
    rawWords: 300_000,
    epochs: 1,
    rawShare: 1,
    rate: 0.005,
    batchWords: 400,
    encoder: '',
    seed: 1,
  },
  teachers: [TEACHER, { ...TEACHER, aloneLoss: 1, weighted: false }, { ...TEACHER, aloneLoss: 1, characters: 'lstm' }],
  taughtWords: 450_000,
  lemmas: LANGUAGE_MODEL,
  forms: LANGUAGE_MODEL,
};

/** Section 5.2 of Zalmout, Erdmann and Habash (2018). What it does not give is as in the shipped model. */
const PAPER: Settings = {
  ...SHIPPED,
  words: { count: 200_000, mapped: true, spelling: 'typed' },
  tagger: {
    ...SHIPPED.tagger,
    wide: 250,
    narrow: 250,
    characters: 'lstm',
    characterEmbedding: 50,
    characterSize: 100,
    characterLayers: 2,
    widestFilter: 6,
    projection: 0,
    hidden: 800,
    layers: 2,
    peepholes: true,
    dropout: 0.2,
    weighted: false,
    headLoss: 1,
    aloneLoss: 0,
    jointLoss: 0,
    rawWords: 0,
    epochs: 10,
    rawShare: 0,
    rate: 0.002,
  },
  teachers: [],
  lemmas: { ...LANGUAGE_MODEL, embedding: 300, hidden: 400, layers: 2, rate: 0.002 },
  forms: { ...LANGUAGE_MODEL, embedding: 300, hidden: 600, layers: 2, rate: 0.002 },
};

/** Seconds of training, to check the pipeline. */
const TINY: Settings = {
  ...SHIPPED,
  data: { folds: 2, rawWords: 5000, lemmas: 500, forms: 500 },
  words: PAPER.words,
  tagger: {
    ...SHIPPED.tagger,
    wide: 8,
    narrow: 8,
    characters: 'lstm',
    projection: 16,
    hidden: 16,
    output: 16,
    rawWords: 2000,
    epochs: 2,
  },
  teachers: [{ aloneLoss: 1 }],
  lemmas: { ...LANGUAGE_MODEL, embedding: 8, hidden: 8, rawWords: 4000 },
  forms: { ...LANGUAGE_MODEL, embedding: 8, hidden: 8, rawWords: 4000 },
};

const PRESETS: Record<string, Settings> = { shipped: SHIPPED, paper: PAPER, tiny: TINY };
const CHOICES: Record<string, string[]> = { characters: ['lstm', 'cnn', 'none'], spelling: ['typed', 'coda'] };

/** A preset with some changes, each written as `tagger.hidden=128`. */
export function settingsOf(preset: string, changes: readonly string[] = []): Settings {
  if (!Object.hasOwn(PRESETS, preset)) {
    throw new LahjaError('bad-option', `Unknown preset "${preset}". ${suggest(preset, Object.keys(PRESETS))}`);
  }
  // Through JSON, so that the two language models no longer share their settings.
  const settings = JSON.parse(JSON.stringify(PRESETS[preset])) as Settings;
  for (const change of changes) {
    const [path, ...text] = change.split('=');
    const names = path.split('.');
    const name = names.pop()!;
    const group = names.reduce<Group>((it, key) => childOf(it, key) as Group, settings as unknown as Group);
    group[name] = parse(name, text.join('='), childOf(group, name));
  }
  for (const teacher of settings.teachers) for (const name in teacher) childOf({ ...settings.tagger }, name);
  if (settings.tagger.encoder !== '') {
    throw new LahjaError('bad-option', 'Only a teacher may have an encoder: --set \'teachers=[{"encoder":"NAME"}]\'.');
  }
  return settings;
}

type Group = Record<string, unknown>;

function childOf(group: Group, name: string): unknown {
  if (Object.hasOwn(group, name)) return group[name];
  throw new LahjaError('bad-option', `Unknown setting "${name}". ${suggest(name, Object.keys(group))}`);
}

function parse(name: string, text: string, current: unknown): unknown {
  let value: unknown = text;
  try {
    if (typeof current !== 'string') value = JSON.parse(text);
  } catch {
    // The text stays a string, which the check below refuses.
  }
  const kindOf = (it: unknown): string => (Array.isArray(it) ? 'list' : typeof it);
  const fits = kindOf(value) === kindOf(current) && kindOf(value) !== 'object' && !((value as number) < 0);
  if (fits && CHOICES[name]?.includes(text) !== false) return value;
  const expected = CHOICES[name]?.join(' or ') ?? `a ${kindOf(current)} such as ${JSON.stringify(current)}`;
  throw new LahjaError('bad-option', `Expected ${expected} for the setting ${name}, got "${text}".`);
}
