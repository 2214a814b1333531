import type { Candidate } from '@lahja/core';
import { descending } from './probabilities';

/** A lemma is kept if its best reading has at least this share of the likeliest reading's probability. */
const LEAST_AS_TYPED = 1e-6;
const LEAST_RESPELLED = 1e-4;
const LEAST_GUESSED = 5e-4;
/** Where a word is likeliest unknown, a respelling must come this near the guess. */
const LEAST_BESIDE_GUESS = 0.05;

/**
 * The indexes of a word's candidates, likeliest first, without the lemmas that only a far-fetched reading gives,
 * such as a rare verb's imperative behind a respelling. Known words are compared with each other, not with guesses.
 * A lemma needs a share of `leastLemma` at least, and any reading one of `leastReading`.
 */
export function plausible(
  candidates: readonly Candidate[],
  probabilities: readonly number[],
  leastLemma: number,
  leastReading: number,
): number[] {
  const order = descending(probabilities);
  const best = probabilities[order[0]];
  const bestGuess = candidates[order[0]].source === 'guess' ? best : 0;
  let bestKnown = 0;
  const kept: number[] = [];
  for (const index of order) {
    const probability = probabilities[index];
    if (probability < best * leastReading) break;
    const { source, stem } = candidates[index];
    if (source === 'guess') {
      if (probability >= best * Math.max(LEAST_GUESSED, leastLemma)) kept.push(index);
      continue;
    }
    bestKnown ||= probability;
    if (source === 'respelled' && probability < bestGuess * LEAST_BESIDE_GUESS) continue;
    const needed = Math.max(source === 'lexicon' ? LEAST_AS_TYPED : LEAST_RESPELLED, leastLemma);
    const isListed = (other: number): boolean => candidates[other].stem.lexeme.lemma === stem.lexeme.lemma;
    if (probability >= bestKnown * needed || kept.some(isListed)) kept.push(index);
  }
  return kept;
}
