import { cleanWord, tokenize } from '@lahja/core';
import { readText, readTsv } from '../lexicon/sources/files';
import { labelledCorpora } from './corpora';

/**
 * Each dialect's raw files, with how much a word of each counts. Encyclopedias count little in a dialect, and mixed
 * tweets stand in for the topics that a dialect's own small files miss.
 */
const RAW: Record<string, Record<string, number>> = {
  msa: { 'msa.wikipedia': 1, 'msa.books': 0.3, 'msa.tweets': 6 },
  egy: { 'egy.tweets': 1, 'egy.nllb-seed': 0.3, 'egy.wikipedia': 0.03, 'mixed.tweets': 0.2 },
  lev: { 'lev.shami': 1, 'lev.tweets': 1, 'mixed.tweets': 0.1 },
  glf: { 'glf.tweets': 1, 'mixed.tweets': 0.3 },
  irq: { 'irq.tweets': 1, 'glf.tweets': 0.05, 'mixed.tweets': 0.05 },
};

/** The dialects of the parallel corpora's rows. */
const PARALLEL: Record<string, string> = { arz: 'egy', ajp: 'lev', apc: 'lev', acm: 'irq' };

const MOST_WORDS = 110_000;

/** The commonest words of a dialect's raw text with their weighted counts. Typed vowels stay, since they tell lemmas apart. */
export function rawWordCounts(data: string, dialect: string): [string, number][] {
  const counts = new Map<string, number>();
  const count = (text: string, weight: number): void => {
    for (const word of text.split(/[^\u0621-\u0652\u0670-\u06d3]+/)) counts.set(word, (counts.get(word) ?? 0) + weight);
  };
  for (const [name, weight] of Object.entries(RAW[dialect])) count(readText(data, `raw/${name}.txt.gz`), weight);
  for (const [variety, text] of readTsv(data, 'parallel/flores200.tsv'))
    if (PARALLEL[variety] === dialect) count(text, 0.3);
  if (dialect === 'lev')
    count([...new Set(readTsv(data, 'maknuune/maknuune.tsv').map((row) => row[9]))].join(' '), 0.5);
  for (const { sentences } of labelledCorpora(data, [dialect]))
    count(
      sentences
        .flat()
        .map(({ word }) => word)
        .join(' '),
      2,
    );
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_WORDS)
    .filter(([word]) => tokenize(word)[0]?.kind === 'word' && cleanWord(word).letters !== '');
}
