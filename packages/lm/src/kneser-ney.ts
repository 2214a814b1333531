import { renormalize } from './backoff';
import { Column } from './column';
import { type Corpus, countNgrams, type Counts } from './count';
import { IMPOSSIBLE, type NgramTable, TableBuilder } from './table';

/** For text too small to estimate discounts from; KenLM falls back on the same. */
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];

/** Chen and Goodman's discounts for counts of 0, 1, 2, and 3 or more. */
function discountsOf(counts: Uint32Array): number[] {
  const times = [0, 0, 0, 0, 0];
  for (let at = 0; at < counts.length; at++) if (counts[at] <= 4) times[counts[at]]++;
  const ratio = times[1] / (times[1] + 2 * times[2]);
  const discounts = [1, 2, 3].map((count) => count - ((count + 1) * ratio * times[count + 1]) / times[count]);
  return discounts.every((discount, at) => discount > 0 && discount < at + 1) ? [0, ...discounts] : FALLBACK_DISCOUNTS;
}

/** How many different words precede each n-gram. One that none precedes, at a sentence's start, keeps its own count. */
function adjustedCounts(level: Counts, higher: Counts | undefined): Uint32Array {
  const adjusted = new Uint32Array(level.words.length);
  if (higher !== undefined) for (let at = 0; at < higher.words.length; at++) adjusted[higher.suffixes[at]]++;
  for (let at = 0; at < adjusted.length; at++) adjusted[at] ||= level.counts[at];
  return adjusted;
}

/** Discounts one order's counts, and shares what that frees by the probabilities of the order below. */
function interpolate({ contexts, suffixes }: Counts, counts: Uint32Array, lower: Float32Array): Float32Array {
  const discounts = discountsOf(counts);
  const probabilities = new Float32Array(counts.length);
  for (let first = 0, last = 0; first < counts.length; first = last) {
    let total = 0;
    let freed = 0;
    for (; last < counts.length && contexts[last] === contexts[first]; last++) {
      total += counts[last];
      freed += discounts[Math.min(counts[last], 3)];
    }
    for (let at = first; at < last; at++) {
      probabilities[at] = (counts[at] - discounts[Math.min(counts[at], 3)] + freed * lower[suffixes[at]]) / total;
    }
  }
  return probabilities;
}

/** Estimates an interpolated modified Kneser-Ney model. `minCounts[n - 1]` is the least count of a kept n-gram. */
export function estimate(corpus: Corpus, vocabulary: readonly string[], minCounts: readonly number[]): NgramTable {
  const builder = new TableBuilder(vocabulary);
  const frequencies = new Column<Float32Array>(Float32Array);
  frequencies.push(1);
  const totalWeight = corpus.weights.reduce((sum, weight) => sum + weight, 0);
  const levels = countNgrams(corpus, minCounts.length);
  let level: Counts | undefined = levels.next().value;
  let probabilities: Float32Array = Float32Array.of(1 / (vocabulary.length - 1));
  let lowerNodes = Int32Array.of(0);
  for (let order = 1; level !== undefined; order++) {
    const higher: Counts | undefined = levels.next().value;
    const counts = adjustedCounts(level, higher);
    if (order === 1) counts[corpus.start] = 0;
    probabilities = interpolate(level, counts, probabilities);

    const nodes = new Int32Array(counts.length).fill(-1);
    for (let at = 0; at < nodes.length; at++) {
      const context = lowerNodes[level.contexts[at]];
      if (order > 1 && (context < 0 || level.counts[at] < minCounts[order - 1])) continue;
      const word = level.words[at];
      const probability = word === corpus.start ? IMPOSSIBLE : Math.min(0, Math.log10(probabilities[at]));
      nodes[at] = builder.add(context, word, probability, 0);
      frequencies.push(level.weights[at] / totalWeight);
    }
    builder.endOrder();
    lowerNodes = nodes;
    level = higher;
  }
  return renormalize({ ...builder.table(), frequencies: frequencies.view() });
}
