import type { Candidate } from './analyzer/candidate';
import type { Features, PartOfSpeech } from './features';
import type { Analysis } from './types';

/** Proposes the analyses of a word, out of context. */
export interface Analyzer {
  readonly dialect: string;
  candidates(word: string): Candidate[];
  /** A quick test of whether the dialect's own grammar reads a word with little respelling. */
  knows?(word: string): boolean;
}

/** What to generate. A clitic that is left out is absent; any other feature that is left out may have any value. */
export type GenerationFeatures = Features & { pos?: PartOfSpeech };

/** Builds words from lemmas. A lemma without vowels stands for every lexeme with its letters. */
export interface Generator {
  /** The forms that have the features, best first. */
  generate(lemma: string, features: GenerationFeatures): Analysis[];
  /** Every form without clitics. */
  paradigm(lemma: string): Analysis[];
  /** The plainest form of each lexeme that the lemma names. */
  lookup(lemma: string): Analysis[];
}

/** A word's candidates in one dialect, likeliest first, with their probabilities out of context. */
export interface ScoredWord {
  /** The word's plain letters, or for any other token, a name for its kind. */
  readonly letters: string;
  readonly candidates: readonly Candidate[];
  readonly probabilities: readonly number[];
  /** What a later step worked out about the word. See `noteOn`. */
  note?: { readonly by: object; readonly value: unknown } | undefined;
}

/**
 * Chooses among candidates. The engine remembers what `score` gives for a word, so all the
 * work that needs no context belongs there.
 */
export interface Tagger<Word extends ScoredWord = ScoredWord> {
  /**
   * Ranks a word's candidates out of context. A token that is not a word has none. Without `exhaustive`, it may
   * leave out those that no context would choose.
   */
  score(letters: string, candidates: readonly Candidate[], dialect: string, exhaustive?: boolean): Word;
  /** Rebuilds what `score` returned from its plain fields. Without it, the engine remembers only frequent words. */
  restore?(word: ScoredWord): Word;
  /** Pools one word's scores in several dialects, each with the weight of that dialect. */
  pool(words: readonly Word[], weights: readonly number[]): Word;
  /** For each word of a sentence, the probability of each candidate in context. Candidates past the end of a row keep theirs. */
  rank(sentence: readonly Word[], dialect: string): readonly (readonly number[])[];
}

/** Tells which dialect a text is in. */
export interface DialectIdentifier {
  /** The probability of each dialect, given the plain letters of a text's Arabic words. */
  probabilities(words: readonly string[]): Record<string, number>;
}
