import type { LanguageModel } from './language-model';
import type { Reading } from './reading';
import type { Scheme } from './segmentation';
import type { Edit, Span } from './types';

/**
 * Which words to translate.
 *
 * - `auto`: every word of a sentence in dialect, and none of a sentence in Standard Arabic.
 * - `marked`: those followed by `/DIA`, which are translated whatever else is chosen.
 * - `dialect-only`: those with a dialect analysis and no standard one.
 * - `ambiguous`: those with both kinds.
 * - `dictionary`: those that the dictionaries or phrase tables list.
 */
export type Selection = 'auto' | 'marked' | 'dialect-only' | 'ambiguous' | 'dictionary' | 'all';

/** A dictionary, phrase or rule table: its file or URL, or its text. Its header says which kind it is. */
export type TransferTable = string | URL | { name: string; text: string };

export interface TranslateOptions {
  pretokenized?: boolean;
  /** The kinds of word to translate, added together. `auto` by default, or none if `words` is given. */
  select?: Selection | readonly Selection[];
  /** Further words to translate. */
  words?: readonly string[];
  /** Words to leave as they are, unless they are marked. */
  leave?: readonly string[];
  /** Adds this many `alternatives`, up to 1,000. */
  top?: number;
  /** Adds the `map`. */
  map?: boolean;
  /** Adds the `lattice`. */
  lattice?: boolean;
  /** Splits the clitics of the output by a scheme: `و+ل+أنه`. */
  scheme?: Scheme;
  /** Writes أ إ آ as ا, and ى as ي. */
  normalizeAlefYa?: boolean;
  /** Takes the place of the shipped model: a model, or the file, URL or bytes of one in ARPA (gzipped too) or binary form. */
  languageModel?: string | URL | Uint8Array | LanguageModel;
  /** Tables of your own, which come before the packs'. */
  tables?: readonly TransferTable[];
}

/** A stretch of the input with its translation. */
export interface Alignment extends Edit {
  /** What made the change, in order: `['dictionary: شاف → رأى', 'rule: negated-past']`. Empty if there is none. */
  rules: string[];
}

export interface Alternative {
  text: string;
  /** The path's score, a base-10 logarithm. */
  score: number;
  alignment: Alignment[];
}

/** One translation that the lattice offers for a stretch of the input. */
export interface MapEntry extends Span {
  word: string;
  /** Its share among the stretch's translations, by transfer alone, before the language model. */
  weight: number;
  phrase: string;
}

export interface Translation {
  text: string;
  /** Covers every token of the input, in order. */
  alignment: Alignment[];
  /** With `top`: the best translations, the first of which is `text`. */
  alternatives?: Alternative[];
  map?: MapEntry[];
  /** In HTK's Standard Lattice Format. */
  lattice?: string;
}

/** Turns dialect into Standard Arabic. It checks its own options. */
export interface Translator {
  /** `read` gives the reading of the text, or of any other. */
  translate(text: string, options: TranslateOptions, read: (text: string) => Promise<Reading>): Promise<Translation>;
}
