/** What each of a text's words counts for. They are not independent witnesses, so evidence grows slower than length. */
export function wordShare(wordCount: number): number {
  return 1 / Math.sqrt(Math.max(wordCount, 1));
}

/** Turns the dialects' scores, times `scale`, into probabilities, in place. */
export function toProbabilities(scores: Float64Array, scale: number): void {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = Math.max(best, scores[at]);
  let sum = 0;
  for (let at = 0; at < scores.length; at++) sum += scores[at] = Math.exp((scores[at] - best) * scale);
  for (let at = 0; at < scores.length; at++) scores[at] /= sum;
}
