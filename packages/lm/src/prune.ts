import { renormalize, visitContexts } from './backoff';
import { checkNumber } from './check-number';
import { END, type NgramTable, START, TableBuilder } from './table';

export interface PruneOptions {
  /** Drops each n-gram whose loss alone would raise perplexity by less than this fraction, such as 1e-8. */
  threshold?: number;
  /** Keeps at most this many n-grams, beside the unigrams. */
  size?: number;
}

/** The chain rule's estimate of how often each n-gram occurs, for a model that was not trained here. */
function impliedFrequencies({ vocabulary, contexts, probabilities }: NgramTable): Float32Array {
  const [start, end] = [START, END].map((mark) => vocabulary.indexOf(mark) + 1);
  const frequencies = new Float32Array(contexts.length).fill(1);
  for (let node = 1; node < contexts.length; node++) {
    frequencies[node] = frequencies[contexts[node]] * 10 ** probabilities[node === start ? end : node];
  }
  return frequencies;
}

/** The relative entropy between the model and the model without each n-gram, or without a longer one that needs it. */
function lossesOf(table: NgramTable): Float32Array {
  const { contexts, probabilities } = table;
  const frequencies = table.frequencies ?? impliedFrequencies(table);
  const losses = new Float32Array(contexts.length);
  visitContexts(table, (context, first, last, left, lowerLeft, lower) => {
    for (let node = first; node < last; node++) {
      const probability = 10 ** probabilities[node];
      const backoff = Math.log((left + probability) / (lowerLeft + 10 ** lower[node]));
      const own = probability * ((probabilities[node] - lower[node]) * Math.LN10 - backoff);
      const others = left * (Math.log(left / lowerLeft) - backoff);
      losses[node] = Math.max(0, frequencies[context] * (own + others));
    }
  });
  for (let node = contexts.length - 1; node > 0; node--) {
    losses[contexts[node]] = Math.max(losses[contexts[node]], losses[node]);
  }
  return losses;
}

/** A smaller model, by Stolcke's relative-entropy pruning, with its back-off weights renormalized. Every word stays. */
export function prune(table: NgramTable, { threshold = 0, size = Number.MAX_SAFE_INTEGER }: PruneOptions): NgramTable {
  checkNumber('threshold', threshold, 0, Infinity);
  checkNumber('size', size, 0, Infinity, true);
  const { ends, contexts, words, probabilities, frequencies } = table;
  const losses = lossesOf(table);
  const surplus = words.length - ends[1] - size;
  const greatestDropped = surplus > 0 ? losses.slice(ends[1]).sort()[surplus - 1] : -1;
  const leastKept = Math.log1p(threshold);

  const builder = new TableBuilder(table.vocabulary);
  const nodes = new Uint32Array(words.length);
  for (let order = 1; order < ends.length; order++) {
    for (let node = ends[order - 1]; node < ends[order]; node++) {
      if (order > 1 && (losses[node] <= greatestDropped || losses[node] < leastKept)) continue;
      nodes[node] = builder.add(nodes[contexts[node]], words[node], probabilities[node], 0);
    }
    builder.endOrder();
  }
  return renormalize({
    ...builder.table(),
    frequencies: frequencies?.filter((_, node) => node === 0 || nodes[node] > 0),
  });
}
