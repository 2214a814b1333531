/**
 * Gives the probability of a word after the words before it. Words and histories are integers, so that a decoder
 * builds no strings, and merges the paths that the model cannot tell apart.
 *
 * @example
 * let state = model.start;
 * const next = { state };
 * for (const word of ['لا', 'أريد']) {
 *   total += model.score(state, model.id(word), next);
 *   state = next.state;
 * }
 * total += model.score(state, model.end, next);
 */
export interface LanguageModel {
  /** The state at the start of a sentence. */
  readonly start: number;
  /** The id of the end of a sentence, which is scored as a word. */
  readonly end: number;
  /** The id of every word that the model does not know. */
  readonly unknown: number;
  id(word: string): number;
  /**
   * The base-10 logarithm of the probability of `word` in `state`. Writes the state after the word into `next`.
   * Equal states must give equal scores to all that follows.
   */
  score(state: number, word: number, next: { state: number }): number;
}
