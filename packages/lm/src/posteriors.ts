import type { LanguageModel } from '@lahja/core';
import type { Lattice } from './lattice';
import { type DecodeOptions, search } from './search';

/** For each edge, the probability that the sentence takes it, when a path weighs ten to the power of its score. */
export function posteriors(lattice: Lattice, model: LanguageModel, options: DecodeOptions = {}): number[] {
  const hypotheses = search(lattice, model, options, true);
  // Logarithms, summed relative to their greatest term so that no power underflows.
  const forward = new Float64Array(hypotheses.length);
  for (const { index, score, arcs } of hypotheses.slice(1)) {
    let greatest = score;
    for (let arc = arcs; arc; arc = arc.sibling) greatest = Math.max(greatest, forward[arc.source.index] + arc.score);
    let sum = 0;
    for (let arc = arcs; arc; arc = arc.sibling) sum += 10 ** (forward[arc.source.index] + arc.score - greatest);
    forward[index] = greatest + Math.log10(sum);
  }
  const result = lattice.edges.map(() => 0);
  const through = new Float64Array(hypotheses.length).fill(1, -1);
  for (const { index, arcs } of hypotheses.reverse()) {
    for (let arc = arcs; arc; arc = arc.sibling) {
      const share = through[index] * 10 ** (forward[arc.source.index] + arc.score - forward[index]);
      through[arc.source.index] += share;
      if (arc.edge >= 0) result[arc.edge] += share;
    }
  }
  return result;
}
