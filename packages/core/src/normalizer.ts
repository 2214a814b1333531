import type { Analyzer } from './interfaces';

/** What was learned from raw text about how words are misspelled. */
export interface Normalizer {
  /**
   * The usual spelling of a word's plain letters, or the word itself: the word whose vector stands for it. Analyzers let
   * it map a word that it has not seen, by telling it that the word is not well formed.
   */
  canonical(letters: string, analyzers?: readonly Analyzer[]): string;
  /** An analyzer that also offers the analyses of a doubtful word's usual spellings. */
  assist(analyzer: Analyzer): Analyzer;
}
