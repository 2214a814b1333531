import { isPlainWord, plainWords } from './plain-words';

/** With this many distinct words the rarest are dropped, so that text of any length can be counted. */
const MOST_DISTINCT = 3_000_000;

/** How often each Arabic word occurs in a stream of lines. */
export async function countWords(lines: AsyncIterable<string> | Iterable<string>): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for await (const line of lines) {
    for (const word of plainWords(line)) {
      const count = counts.get(word);
      if (count !== undefined) counts.set(word, count + 1);
      // A slice of a line keeps the whole line alive, so the key is a copy.
      else if (isPlainWord(word)) counts.set([...word].join(''), 1);
    }
    if (counts.size >= MOST_DISTINCT) dropRarest(counts);
  }
  return counts;
}

function dropRarest(counts: Map<string, number>): void {
  for (let floor = 1; counts.size > MOST_DISTINCT / 2; floor++) {
    for (const [word, count] of counts) if (count <= floor) counts.delete(word);
  }
}

export interface VocabularyLimits {
  /** Words that occur less often are mapped by their letters alone. 5 by default. */
  minCount?: number;
  /** The most words whose neighbours are searched. 200,000 by default. */
  maxVocab?: number;
}

/** The words within the limits, commonest first. */
export function frequentWords(
  counts: ReadonlyMap<string, number>,
  { minCount = 5, maxVocab = 200_000 }: VocabularyLimits = {},
): string[] {
  return [...counts]
    .filter(([word, count]) => count >= minCount && isPlainWord(word))
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
    .slice(0, maxVocab)
    .map(([word]) => word);
}
