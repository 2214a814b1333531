import { senses } from '../glosses';
import { newLexeme, type Lexeme } from '../lexeme';
import { fromCamel, rootSpelling } from '../spelling';
import { readCsv } from './files';

/** A row of one of Camel Morph's stem tables, in Buckwalter. */
export interface StemRow {
  lemma: string;
  stem: string;
  root: string;
  gloss: string;
  features: string[];
  /** What the stem asks of its suffix: `c-suff`, or the endings that it takes, such as `MS` and `FP`. */
  suffixes: string[];
  /** The stem's own conditions: `#dip`, `u-#`, `hollow`. */
  conditions: string[];
}

export function readStems(data: string, path: string): StemRow[] {
  return readCsv<Record<string, string | undefined>>(data, path)
    .filter((row) => row.DEFINE === 'LEXICON')
    .map((row) => ({
      lemma: row.LEMMA ?? '',
      stem: row.FORM ?? '',
      root: row.ROOT ?? '',
      // The old gloss lists the main sense first, the new one is alphabetical.
      gloss: row['#GLOSS_OLD'] || (row.GLOSS ?? ''),
      features: (row.FEAT ?? '').split(' '),
      suffixes: (row['COND-T'] ?? '').split('||'),
      conditions: (row['COND-S'] ?? '').split(' '),
    }));
}

export function stemLexeme(row: StemRow, spell: (word: string) => string): Lexeme {
  const pos = row.features.find((feature) => feature.startsWith('pos:'))?.slice(4) ?? '';
  return newLexeme(spell(fromCamel(row.lemma)), pos, { root: rootSpelling(row.root), glosses: senses(row.gloss) });
}
