import { hashText } from '@lahja/core';
import { plainWords } from '@lahja/normalizer';
import { readText } from '../lexicon/sources/files';

const FILES = [
  'egy.wikipedia',
  'egy.nllb-seed',
  'egy.tweets',
  'lev.shami',
  'lev.tweets',
  'glf.tweets',
  'irq.tweets',
  'mixed.tweets',
];

/**
 * The dialects' raw text as lines of plain words. Repeated lines go, since retweets and templates would pull their words
 * together. The order mixes the files, or the last one would have the last word on every vector.
 */
export function dialectText(data: string): string[] {
  const lines = new Set<string>();
  for (const name of FILES) {
    for (const line of readText(data, `raw/${name}.txt.gz`).split('\n')) lines.add(plainWords(line).join(' '));
  }
  lines.delete('');
  return [...lines]
    .map((line) => ({ line, place: hashText(line) }))
    .sort((a, b) => a.place - b.place)
    .map(({ line }) => line);
}
