import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldLetters } from '@lahja/core';
import { packFolder } from '../folders';
import { newLexeme } from './lexeme';
import { Lexicon } from './lexicon';

export function tablePath(pack: string, table: string): string {
  return join(packFolder(pack), 'tables', table);
}

/** What the packs' written tables already say, which the learned table must not contradict. */
export interface WrittenTables {
  /** The folded letters of the function words in all their spellings. Corpora often tag them as nouns. */
  functionWords: Set<string>;
  /** The pack's own written lexemes, without their forms. */
  lexemes: Lexicon;
}

export function readWrittenTables(pack: string): WrittenTables {
  const functionWords = new Set(
    ['msa', pack]
      .flatMap((name) => readCells(name, 'words.tsv'))
      .flatMap(([lemma = '', , , forms = '']) => foldLetters(`${lemma} ${forms}`).match(/[ء-ۿ]+/g) ?? []),
  );
  const lexemes = new Lexicon();
  for (const table of ['lexemes.written.tsv', 'words.tsv']) {
    for (const [lemma = '', pos = '', , forms = '', gloss = '-'] of readCells(pack, table)) {
      if (!forms.includes('drop:'))
        lexemes.add(newLexeme(lemma, pos, { glosses: gloss === '-' ? [] : gloss.split(';') }));
    }
  }
  return { functionWords, lexemes };
}

function readCells(pack: string, table: string): string[][] {
  const file = tablePath(pack, table);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').normalize('NFC').split('\n') : [];
  return lines.filter((line) => line !== '' && !line.startsWith('#')).map((line) => line.split('\t'));
}
