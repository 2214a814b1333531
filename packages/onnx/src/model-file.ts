import { checkLayout, LahjaError, misfitOf, readContainer, writeContainer, type Layout } from '@lahja/core';
import { ENCODING, type Spelling } from './names';

const KIND = 'neural model';

/** What the rows of the networks' tables stand for. Row 0 of each is for the unknown, so lists start at row 1. */
export interface Vocabulary {
  dialects: string[];
  /** Each head of the tagger with its values, whose rows run on from head to head. An empty value says that it does not apply. */
  heads: [name: string, values: string[]][];
  characters: string;
  /** Hashes of the words that have a vector. */
  words: Int32Array;
  lemmas: Int32Array;
  forms: Int32Array;
}

/** The networks of one model, with all that running them needs. */
export interface NeuralModel {
  vocabulary: Vocabulary;
  spelling: Spelling;
  /** Whether words find their vectors through the normalizer. */
  mapped: boolean;
  /** For each dialect, the weight of the first model's log probability, then that of each score of the networks. */
  ranker: Record<string, number[]>;
  /** ONNX: what is computed once for each distinct word. */
  wordGraph: Uint8Array;
  /** ONNX: the Bi-LSTM tagger and the language models, which score the candidates of a batch of sentences. */
  sentenceGraph: Uint8Array;
}

type Keys = Pick<Vocabulary, 'words' | 'lemmas' | 'forms'>;
type Graphs = Pick<NeuralModel, 'wordGraph' | 'sentenceGraph'>;
type Meta = Omit<NeuralModel, 'vocabulary' | keyof Graphs> & { encoding: number; names: Omit<Vocabulary, keyof Keys> };

/** Beyond this, a weight of the ranker could make a score overflow. */
const GREATEST_WEIGHT = 1e6;

const LAYOUT: Layout<Meta, Keys & Graphs> = {
  meta: {
    names: { dialects: ['String'], heads: ['Array'], characters: 'String' },
    spelling: 'String',
    mapped: 'Boolean',
    ranker: { '*': ['Number'] },
  },
  arrays: {
    words: 'Int32Array',
    lemmas: 'Int32Array',
    forms: 'Int32Array',
    wordGraph: 'Uint8Array',
    sentenceGraph: 'Uint8Array',
  },
  agrees: ({ names, ranker }) =>
    names.heads.every(([name, values]) => typeof name === 'string' && misfitOf(values, ['String']) === undefined) &&
    Object.values(ranker).every((weights) => weights.every((weight) => Math.abs(weight) <= GREATEST_WEIGHT)),
};

export function writeNeuralModel({ vocabulary, wordGraph, sentenceGraph, ...rest }: NeuralModel): Uint8Array {
  const { words, lemmas, forms, ...names } = vocabulary;
  const meta: Meta = { encoding: ENCODING, names, ...rest };
  return writeContainer(KIND, meta, { words, lemmas, forms, wordGraph, sentenceGraph });
}

/** Checks and opens a model's file. `name` is how errors refer to it. */
export function readNeuralModel(bytes: Uint8Array, name = 'The neural model'): NeuralModel {
  const { meta, arrays } = readContainer<Meta, Keys & Graphs>(bytes, KIND, name, {
    meta: { encoding: 'Number' },
    arrays: {},
  });
  const { encoding, names, spelling, mapped, ranker } = meta;
  if (encoding !== ENCODING) {
    const remedy = encoding > ENCODING ? 'Upgrade Lahja.' : 'Train it again.';
    throw new LahjaError('bad-pack', `${name} has encoding ${encoding}, but this release reads ${ENCODING}. ${remedy}`);
  }
  checkLayout({ meta, arrays }, LAYOUT, name);
  const { words, lemmas, forms, wordGraph, sentenceGraph } = arrays;
  return { vocabulary: { ...names, words, lemmas, forms }, spelling, mapped, ranker, wordGraph, sentenceGraph };
}
