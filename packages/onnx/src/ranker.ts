import type { ReadToken } from '@lahja/core';

/** The least probability that the first model is taken to give, so that the networks can still overrule it. */
export const LEAST_PROBABILITY = 1e-4;

/**
 * A token's new probabilities: a softmax over the weighted sum of the first model's log probability and the networks'
 * scores, which start at `offset`. The candidates out of the running keep their share.
 */
export function combine(
  { probabilities }: Pick<ReadToken, 'probabilities'>,
  weights: readonly number[],
  scores: Float32Array,
  offset: number,
): number[] {
  const combined: number[] = [];
  let share = 0;
  let greatest = -Infinity;
  for (const probability of probabilities) {
    let score = weights[0] * Math.log(probability + LEAST_PROBABILITY);
    for (let part = 1; part < weights.length; part++) score += weights[part] * scores[offset++];
    combined.push(score);
    greatest = Math.max(greatest, score);
    share += probability;
  }
  let sum = 0;
  for (let at = 0; at < combined.length; at++) sum += combined[at] = Math.exp(combined[at] - greatest);
  for (let at = 0; at < combined.length; at++) combined[at] *= share / sum;
  return combined;
}
