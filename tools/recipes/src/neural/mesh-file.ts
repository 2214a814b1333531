import { hashText, readContainer, writeContainer, type Candidate } from '@lahja/core';
import {
  Encoder,
  formKey,
  LEAST_PROBABILITY,
  lemmaKey,
  spellingOf,
  tagsOf,
  WINDOW,
  type Vocabulary,
} from '@lahja/onnx';
import { ROLES, type Passage } from './passages';
import type { DataSettings } from './settings';

const KIND = 'training mesh';

/** The vocabulary that the text alone decides. The word vectors decide the rest. */
export type TextVocabulary = Omit<Vocabulary, 'words'>;

interface Meta extends Omit<TextVocabulary, 'lemmas' | 'forms'> {
  corpora: string[];
  spellings: string[];
  leastProbability: number;
}

/** Encodes passages for the trainer, with the encoder that runs at inference. */
export function writeMesh(whole: readonly Passage[], settings: DataSettings): Uint8Array {
  const passages = whole.flatMap(cut);
  const { lemmas: lemmaKeys, forms: formKeys, ...names } = vocabularyOf(passages, settings);
  const mesh = new Encoder({ ...names, lemmas: lemmaKeys, forms: formKeys, words: new Int32Array() }).encodeMesh(
    passages,
  );
  const tokens = passages.flatMap((passage) => passage.tokens);
  const spellings = new Map<string, number>();
  const numberOf = (spelling: string): number =>
    spellings.get(spelling) ?? spellings.set(spelling, spellings.size).size - 1;
  const typed = Int32Array.from(tokens, (token) => numberOf(spellingOf(token, 'typed')));
  const coda = Int32Array.from(tokens, (token) => numberOf(spellingOf(token, 'coda')));
  const right = new Uint8Array(mesh.bundles.length);
  let at = 0;
  for (const token of tokens) {
    for (const index of token.probabilities.keys())
      right[at++] = Number(token.right.includes(token.word.candidates[index]));
  }
  const corpora = [...new Set(passages.map(({ corpus }) => corpus))];
  const meta: Meta = { ...names, corpora, spellings: [...spellings.keys()], leastProbability: LEAST_PROBABILITY };
  return writeContainer(KIND, meta, {
    ...mesh,
    lemmaKeys,
    formKeys,
    typed,
    coda,
    right,
    labelled: Uint8Array.from(tokens, (token) => Number(token.right.length > 0)),
    roles: Uint8Array.from(passages, ({ role }) => ROLES.indexOf(role)),
    corpora: Int32Array.from(passages, ({ corpus }) => corpora.indexOf(corpus)),
    weights: Float32Array.from(passages, ({ weight }) => weight),
  });
}

export interface MeshText {
  vocabulary: TextVocabulary;
  /** The distinct spellings, which tokens refer to by number. */
  spellings: string[];
  /** Each passage's words as typed. */
  lines(): string[][];
}

export function readMesh(bytes: Uint8Array, name: string): MeshText {
  type Arrays = Record<'lemmaKeys' | 'formKeys' | 'lengths' | 'typed', Int32Array>;
  const { meta, arrays } = readContainer<Meta, Arrays>(bytes, KIND, name);
  const { dialects, heads, characters, spellings } = meta;
  return {
    vocabulary: { dialects, heads, characters, lemmas: arrays.lemmaKeys, forms: arrays.formKeys },
    spellings,
    lines() {
      let next = 0;
      return Array.from(arrays.lengths, (length) => Array.from({ length }, () => spellings[arrays.typed[next++]]));
    },
  };
}

/** The networks never read more than a window at once. */
function cut(passage: Passage): Passage[] {
  return Array.from({ length: Math.ceil(passage.tokens.length / WINDOW) }, (_, at) => ({
    ...passage,
    tokens: passage.tokens.slice(at * WINDOW, (at + 1) * WINDOW),
  }));
}

/** What was seen less than this often would have an untrained row. */
const LEAST_COUNT = 2;

function vocabularyOf(passages: readonly Passage[], settings: DataSettings): TextVocabulary {
  const [lemmas, forms] = [new Map<number, number>(), new Map<number, number>()];
  const characters = new Map<string, number>();
  const candidates = new Map<Candidate, number>();
  const add = <Key>(counts: Map<Key, number>, key: Key, count: number): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + count);
  for (const { tokens } of passages.filter(({ role }) => role !== 'held-out')) {
    for (const { word, probabilities } of tokens) {
      for (const character of word.letters.split('')) add(characters, character, 1);
      if (word.candidates.length > 0) probabilities.forEach((share, at) => add(candidates, word.candidates[at], share));
      else for (const counts of [lemmas, forms]) add(counts, hashText(word.letters), 1);
    }
  }
  const heads = new Map<string, Set<string>>();
  for (const [candidate, count] of candidates) {
    add(lemmas, lemmaKey(candidate), count);
    add(forms, formKey(candidate), count);
    for (const [name, value] of Object.entries(tagsOf(candidate))) {
      heads.set(name, (heads.get(name) ?? new Set([''])).add(value));
    }
  }
  const commonest = <Key>(counts: Map<Key, number>, most?: number): Key[] =>
    [...counts]
      .filter(([, count]) => count >= LEAST_COUNT)
      .sort(([, a], [, b]) => b - a)
      .slice(0, most)
      .map(([key]) => key);
  return {
    dialects: [...new Set(passages.map(({ dialect }) => dialect))].sort(),
    heads: [...heads.keys()].sort().map((name) => [name, [...heads.get(name)!].sort()]),
    characters: commonest(characters)
      .filter((character) => !/\p{Surrogate}/u.test(character))
      .join(''),
    lemmas: Int32Array.from(commonest(lemmas, settings.lemmas)),
    forms: Int32Array.from(commonest(forms, settings.forms)),
  };
}
