import { Cache, type Analyzer, type Normalizer } from '@lahja/core';

const CACHED_WORDS = 1_000_000;

/**
 * Makes a function that puts the words of `plainWords` in their usual spellings, for training the final vectors.
 *
 * @example
 * const map = wordMapper(normalizer, analyzers);
 * plainWords(line).map(map).join(' ');
 */
export function wordMapper(normalizer: Normalizer, analyzers: readonly Analyzer[] = []): (word: string) => string {
  const cache = new Cache(CACHED_WORDS, (word) => normalizer.canonical(word, analyzers));
  return (word) => cache.get(word);
}
