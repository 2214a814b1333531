/** One translation of a sentence. Its score is `offset` plus its features' weighted values. */
export interface Hypothesis {
  offset: number;
  features: { id: number; value: number }[];
  gain: number;
}

export interface Sample {
  importance: number;
  hypotheses: Hypothesis[];
}

const STEPS = 80;
const RATE = 0.05;
/** How sharply scores become probabilities. */
const SHARPNESS = 2;

/**
 * Maximizes the expected gain over N-best lists, by Adam. Each weight is held to its `prior` by a spring of its
 * own stiffness, so one that few sentences speak to stays where it was.
 */
export function optimize(
  samples: readonly Sample[],
  start: readonly number[],
  prior: readonly number[],
  stiffness: readonly number[],
): number[] {
  const weights = [...start];
  const [mean, variance] = [weights.map(() => 0), weights.map(() => 0)];
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, id) => stiffness[id] * (prior[id] - weight));
    for (const { importance, hypotheses } of samples) {
      const scores = hypotheses.map(({ offset, features }) =>
        features.reduce((sum, { id, value }) => sum + weights[id] * value, offset),
      );
      const best = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(SHARPNESS * (score - best)));
      const sum = odds.reduce((a, b) => a + b);
      const expected = hypotheses.reduce((all, { gain }, at) => all + (gain * odds[at]) / sum, 0);
      hypotheses.forEach(({ gain, features }, at) => {
        const pull = (importance * SHARPNESS * (gain - expected) * odds[at]) / sum;
        if (Math.abs(pull) > 1e-6) for (const { id, value } of features) gradient[id] += pull * value;
      });
    }
    gradient.forEach((slope, id) => {
      mean[id] = 0.8 * mean[id] + 0.2 * slope;
      variance[id] = 0.99 * variance[id] + 0.01 * slope * slope;
      const rate = RATE * Math.min(1, 2 * (1 - step / STEPS));
      weights[id] += (rate * mean[id]) / (1 - 0.8 ** step) / (Math.sqrt(variance[id] / (1 - 0.99 ** step)) + 1e-6);
    });
  }
  return weights;
}
