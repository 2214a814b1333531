import { plainWords } from './parallel';

function ngrams(units: readonly string[], order: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let at = 0; at + order <= units.length; at++) {
    let ngram = units[at];
    for (let next = 1; next < order; next++) ngram += ` ${units[at + next]}`;
    counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  return counts;
}

/** The F-score of the n-grams that a sequence shares with a reference, averaged over some orders. */
function overlapWith(reference: readonly string[], orders: number[]): (units: readonly string[]) => number {
  const wanted = orders.map((order) => ngrams(reference, order));
  return (units) =>
    orders.reduce((sum, order, at) => {
      let shared = 0;
      for (const [ngram, count] of ngrams(units, order)) shared += Math.min(count, wanted[at].get(ngram) ?? 0);
      return sum + (2 * shared) / Math.max(1, units.length + reference.length - 2 * (order - 1));
    }, 0) / orders.length;
}

/** Scores sentences against a reference from 0 to 1, half by words as BLEU does, and half by letters as chrF does. */
export function gainFor(reference: string): (words: readonly string[]) => number {
  const wanted = plainWords(reference).filter(Boolean);
  const [byWords, byLetters] = [overlapWith(wanted, [1, 2, 3]), overlapWith([...wanted.join('')], [3, 5])];
  return (all) => {
    const words = all.filter((word) => /^[ء-ي]/.test(word));
    return (byWords(words) + byLetters([...words.join('')])) / 2;
  };
}
