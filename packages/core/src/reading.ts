import type { Candidate } from './analyzer/candidate';
import type { ScoredWord } from './interfaces';
import type { SentenceSpan } from './sentences';
import type { RawToken } from './types';

/** A token with its candidates and their probabilities. A token that is not a word has no candidates. */
export interface ReadToken {
  token: RawToken;
  word: ScoredWord;
  /** In context, for the first candidates. The rest keep those of `word`. */
  probabilities: readonly number[];
  /** The likeliest candidate's index. */
  best: number;
}

/** A text with each word's candidates ranked: what every function of the engine starts from. */
export interface Reading {
  text: string;
  dialect: string;
  tokens: ReadToken[];
  /** Each sentence with the likeliest dialect for it. */
  sentences: (SentenceSpan & { dialect: string })[];
}

/** The candidate that a token's context favours, if it is a word. */
export function chosen({ word, best }: ReadToken): Candidate | undefined {
  return word.candidates[best];
}

/**
 * What `work` gives for a word, kept on the word until someone else asks. The engine keeps its frequent words, so for
 * those it runs once. A `WeakMap` would do, but slows every collection.
 */
export function noteOn<Value>(word: ScoredWord, by: object, work: () => Value): Value {
  if (word.note?.by !== by) word.note = { by, value: work() };
  return word.note.value as Value;
}
