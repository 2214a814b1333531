import type { Analyzer } from './interfaces';

/** What was learned from raw text about how words are misspelled. */
export interface Normalizer {
  /** The usual spelling of a word, or the word itself. */
  canonical(letters: string): string;
  /** An analyzer that also offers the analyses of a doubtful word's usual spelling. */
  assist(analyzer: Analyzer): Analyzer;
}
