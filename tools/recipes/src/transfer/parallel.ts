import { cleanWord, hashText, readRows, tokenize } from '@lahja/core';
import { readTsv } from '../lexicon/sources/files';
import { readTable } from './section';

/** A sentence with its Standard Arabic translation. */
export interface Pair {
  dialect: string;
  corpus: 'written' | 'flores' | 'banking';
  source: string;
  msa: string;
}

/** The pack for each of the open corpora's labels. */
const PACKS: Record<string, string> = { arz: 'egy', apc: 'lev', ajp: 'lev', acm: 'irq', pal: 'lev', sau: 'glf' };

export const TRANSLATED = [...new Set(Object.values(PACKS))];

/** The packs' own pairs, and the open parallel text. */
export async function readPairs(data: string): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const dialect of TRANSLATED) {
    for (const { cells } of readRows([await readTable(dialect, 'transfer/pairs.tsv')], ['dialect', 'msa'])) {
      pairs.push({ dialect, corpus: 'written', source: cells.dialect, msa: cells.msa });
    }
  }
  for (const [corpus, file] of [
    ['flores', 'parallel/flores200.tsv'],
    ['banking', 'parallel/arbanking77.tsv'],
  ] as const) {
    for (const [label, source, msa] of readTsv(data, file).slice(1)) {
      if (label in PACKS && msa) pairs.push({ dialect: PACKS[label], corpus, source, msa });
    }
  }
  return pairs;
}

/** The pairs that tuning keeps from phrase learning, one in so many of each corpus. */
const ONE_IN = { written: 2, flores: 12, banking: 30 };

/** It goes by the translation, which several dialects may share. */
export function isHeldOut({ corpus, msa }: Pair): boolean {
  return (hashText(msa) >>> 8) % ONE_IN[corpus] === 0;
}

/** Standard sentences as their own translations, shared among the dialects, which teach tuning to leave them alone. */
export function standardPairs(pairs: readonly Pair[]): Pair[] {
  const sentences = new Set(pairs.filter((pair) => pair.corpus === 'flores' && isHeldOut(pair)).map(({ msa }) => msa));
  return [...sentences].map((msa, at) => ({
    dialect: TRANSLATED[at % TRANSLATED.length],
    corpus: 'flores',
    source: msa,
    msa,
  }));
}

/** A text's words in their plain letters. Any other token is an empty string, which no phrase may span. */
export function plainWords(text: string): string[] {
  return tokenize(text).map(({ kind, text }) => (kind === 'word' ? cleanWord(text).letters : ''));
}
