import type { Candidate } from '@lahja/core';
import { descending } from './chain';

/** A lemma is kept if its best reading has at least this share of the likeliest reading's probability. */
const LEAST_AS_TYPED = 1e-6;
const LEAST_RESPELLED = 1e-4;
const LEAST_GUESSED = 5e-4;
/** Where a word is likeliest unknown, a respelling must come this near the guess. */
const LEAST_BESIDE_GUESS = 0.05;

/**
 * The indexes of a word's candidates, likeliest first, without the lemmas that only a far-fetched reading gives,
 * such as a rare verb's imperative behind a respelling. Known words are compared with each other, not with guesses.
 */
export function plausible(candidates: readonly Candidate[], probabilities: readonly number[], least: number): number[] {
  const order = descending(probabilities);
  const bestKnown = probabilities[order.find((index) => candidates[index].source !== 'guess') ?? order[0]];
  const bestGuess = candidates[order[0]].source === 'guess' ? probabilities[order[0]] : 0;
  const lemmas: string[] = [];
  return order.filter((index) => {
    const { source, stem } = candidates[index];
    const share = probabilities[index] / (source === 'guess' ? probabilities[order[0]] : bestKnown);
    const needed = source === 'guess' ? LEAST_GUESSED : source === 'lexicon' ? LEAST_AS_TYPED : LEAST_RESPELLED;
    if (source === 'respelled' && probabilities[index] < bestGuess * LEAST_BESIDE_GUESS) return false;
    if (share < Math.max(needed, least)) return source !== 'guess' && lemmas.includes(stem.lexeme.lemma);
    return lemmas.push(stem.lexeme.lemma) > 0;
  });
}
