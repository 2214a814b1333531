import { parse } from 'csv-parse/sync';
import { senses } from '../glosses';
import { newLexeme, type Lexeme } from '../lexeme';
import { fromCamel, isWord, msaSpelling, rootSpelling } from '../spelling';
import { readText } from './files';

/** ChainBank's nouns and adjectives. Its verbs are Camel Morph's, without their imperfects. */
export function readChainbank(data: string): Lexeme[] {
  const rows: string[][] = parse(readText(data, 'chainbank/lemmas.csv'), { from: 2 });
  return rows.flatMap((row) => {
    // Some rows lack the Arabic lemma, which shifts the later cells to the left.
    const [gloss = '', , pos = ''] = row.slice(row[7] ? 5 : 4);
    const lemma = msaSpelling(fromCamel(row[1] ?? ''));
    if ((pos !== 'NOUN' && pos !== 'ADJ') || !isWord(lemma)) return [];
    return newLexeme(lemma, pos.toLowerCase(), { root: rootSpelling(row[0] ?? ''), glosses: senses(gloss) });
  });
}
