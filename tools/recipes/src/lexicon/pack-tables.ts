import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldLetters } from '@lahja/core';
import { packFolder } from '../folders';

export function tablePath(pack: string, table: string): string {
  return join(packFolder(pack), 'tables', table);
}

/** The folded letters of the packs' function words in all their spellings. Corpora often tag them as nouns. */
export function readFunctionWords(packs: string[]): Set<string> {
  const rows = packs
    .map((pack) => tablePath(pack, 'words.tsv'))
    .filter((file) => existsSync(file))
    .flatMap((file) => readFileSync(file, 'utf8').split('\n'))
    .filter((line) => !line.startsWith('#'));
  return new Set(
    rows.flatMap((row) => {
      const [lemma = '', , , forms = ''] = row.split('\t');
      return foldLetters(`${lemma} ${forms}`).match(/[ء-ۿ]+/g) ?? [];
    }),
  );
}
