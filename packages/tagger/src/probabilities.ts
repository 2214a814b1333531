/** Scales numbers, in place, to sum to one. */
export function normalized(row: number[]): number[] {
  let sum = 0;
  for (let at = 0; at < row.length; at++) sum += row[at];
  for (let at = 0; at < row.length; at++) row[at] /= sum;
  return row;
}

/** Turns scores, in place, into probabilities, none of them zero. */
export function softmax(scores: number[]): number[] {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = Math.max(best, scores[at]);
  for (let at = 0; at < scores.length; at++) scores[at] = Math.exp(Math.max(scores[at] - best, -40));
  return normalized(scores);
}

/** The indexes of some numbers, largest first. Ties keep their order. */
export function descending(values: readonly number[]): number[] {
  const order = new Array<number>(values.length);
  for (let index = 0; index < values.length; index++) {
    let at = index;
    for (; at > 0 && values[order[at - 1]] < values[index]; at--) order[at] = order[at - 1];
    order[at] = index;
  }
  return order;
}
