import { corpusLexeme } from '../corpus-lexeme';
import { DialectLexicon } from '../dialect-lexicon';
import { brokenPlurals, FEMININE, FEMININE_PLURAL, isNominal, MASCULINE_PLURAL } from '../lexeme';
import type { Lexicon } from '../lexicon';
import type { WrittenTables } from '../pack-tables';
import { readCurras, readShami } from '../sources/levantine-corpora';
import { readMaknuune } from '../sources/maknuune';
import { readWordCounts } from '../sources/raw-text';
import { readDialectWiktionary } from '../sources/wiktionary-dialect';
import { letters, suffixed } from '../spelling';
import type { Standard } from './msa';

export function learnLevantine(data: string, standard: Standard, written: WrittenTables): Lexicon {
  const dialect = new DialectLexicon(standard, written);
  for (const lexeme of readMaknuune(data)) dialect.addTrusted(lexeme);
  for (const lexeme of readDialectWiktionary(data, 'lev.tsv')) dialect.addChecked(lexeme);

  // The corpora sometimes take an inflected word for its own lemma.
  const inflected = new Set(
    [...standard.lexicon.all(), ...dialect.lexicon.all()].flatMap((lexeme) => [
      ...[...brokenPlurals(lexeme), ...(lexeme.forms.impf ?? [])].map(letters),
      ...(isNominal(lexeme) ? [FEMININE_PLURAL, MASCULINE_PLURAL] : []).map((suffix) => suffixed(lexeme.lemma, suffix)),
      ...(lexeme.pos === 'verb' ? ['ت', 'تي', 'نا', 'وا'] : []).map((suffix) => letters(lexeme.lemma) + suffix),
      ...(lexeme.pos === 'adj' ? [suffixed(lexeme.lemma, FEMININE)] : []),
    ]),
  );
  const counts = readWordCounts(data, ['lev.shami', 'lev.tweets', 'mixed.tweets']);
  for (const seen of [...readCurras(data), ...readShami(data)]) {
    if (dialect.knows(seen.lemma) || inflected.has(letters(seen.lemma))) continue;
    const lexeme = corpusLexeme(seen, counts);
    // بدو is بِدّ with a pronoun, not a name.
    const withoutPronoun = letters(seen.lemma).replace(/(و|ك|ها|نا|هم|هن|كن|كم)$/, '');
    if (lexeme && !written.functionWords.has(withoutPronoun)) dialect.addChecked(lexeme);
  }
  return dialect.finish();
}
