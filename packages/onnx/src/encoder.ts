import { foldLetters, hashText, type Candidate, type IntMap, type Normalizer, type ReadToken } from '@lahja/core';
import { Bundles } from './bundles';
import type { Vocabulary } from './model-file';
import { formKey, lemmaKey } from './names';
import { hashRowsOf, rowsOf } from './rows';

/** A longer word is read by its two ends, where the clitics are. */
export const MOST_LETTERS = 12;

/** A run of tokens that the networks read as one sentence. */
export interface Sentence {
  dialect: string;
  tokens: readonly ReadToken[];
}

/** Words out of context, as rows of the networks' tables. */
export interface EncodedWords {
  /** A row of `width` letters for each word, padded with zeros. */
  letters: Int32Array;
  width: number;
  lengths: Int32Array;
  vectors: Int32Array;
}

/** A word mesh: each token's candidates in turn, for each sentence in turn. A token that is not a word has one. */
export interface Mesh {
  /** For each sentence. */
  lengths: Int32Array;
  dialects: Int32Array;
  /** For each token, how many candidates it has. */
  counts: Int32Array;
  /** For each candidate, its row of `tags`. */
  bundles: Int32Array;
  lemmas: Int32Array;
  forms: Int32Array;
  /** The first model's, out of context and in context. */
  priors: Float32Array;
  probabilities: Float32Array;
  /** The distinct bundles of tags, each a row with a value for every head. */
  tags: Int32Array;
}

/** Turns readings into the networks' input, for training and for inference alike. */
export class Encoder {
  private readonly dialects: Map<string, number>;
  private readonly characters: Map<string, number>;
  private readonly words: IntMap;
  private readonly lemmas: IntMap;
  private readonly forms: IntMap;
  private readonly bundles: Bundles;
  private readonly normalizer: Normalizer | undefined;

  constructor({ dialects, heads, characters, words, lemmas, forms }: Vocabulary, normalizer?: Normalizer) {
    this.dialects = rowsOf(dialects);
    this.characters = rowsOf(characters);
    this.words = hashRowsOf(words);
    this.lemmas = hashRowsOf(lemmas);
    this.forms = hashRowsOf(forms);
    this.bundles = new Bundles(heads);
    this.normalizer = normalizer;
  }

  encodeWords(spellings: readonly string[]): EncodedWords {
    const lengths = Int32Array.from(spellings, ({ length }) => Math.max(Math.min(length, MOST_LETTERS), 1));
    const width = lengths.reduce((most, length) => Math.max(most, length), 1);
    const letters = new Int32Array(spellings.length * width);
    spellings.forEach((word, at) => {
      const ends = word.length > MOST_LETTERS ? word.slice(0, MOST_LETTERS / 2) + word.slice(-MOST_LETTERS / 2) : word;
      for (let index = 0; index < ends.length; index++) {
        letters[at * width + index] = this.characters.get(ends[index]) ?? 0;
      }
    });
    return { letters, width, lengths, vectors: Int32Array.from(spellings, (word) => this.vectorOf(word)) };
  }

  encodeMesh(sentences: readonly Sentence[]): Mesh {
    const sizes: number[] = [];
    for (const { tokens } of sentences) for (const token of tokens) sizes.push(token.probabilities.length);
    const size = sizes.reduce((sum, count) => sum + count, 0);
    const [bundles, lemmas, forms] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
    const [priors, probabilities] = [new Float32Array(size), new Float32Array(size)];
    let at = 0;
    for (const { tokens } of sentences) {
      for (const { word, probabilities: inContext } of tokens) {
        for (let index = 0; index < inContext.length; index++, at++) {
          const candidate: Candidate | undefined = word.candidates[index];
          bundles[at] = this.bundles.numberOf(candidate);
          lemmas[at] = this.lemmas.get(candidate === undefined ? hashText(word.letters) : lemmaKey(candidate));
          forms[at] = this.forms.get(candidate === undefined ? hashText(word.letters) : formKey(candidate));
          priors[at] = word.probabilities[index];
          probabilities[at] = inContext[index];
        }
      }
    }
    return {
      lengths: Int32Array.from(sentences, ({ tokens }) => tokens.length),
      dialects: Int32Array.from(sentences, ({ dialect }) => this.dialects.get(dialect) ?? 0),
      counts: new Int32Array(sizes),
      bundles,
      lemmas,
      forms,
      priors,
      probabilities,
      tags: this.bundles.take(),
    };
  }

  /** A word with no vector borrows that of its usual spelling, or of its spelling without hamza and dots. */
  private vectorOf(word: string): number {
    const find = (letters: string): number => this.words.get(hashText(letters));
    return find(word) || find(this.normalizer?.canonical(word) ?? word) || find(foldLetters(word));
  }
}
