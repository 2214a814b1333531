import { DialectLexicon } from '../dialect-lexicon';
import { isSoundPlural } from '../lexeme';
import type { Lexicon } from '../lexicon';
import type { WrittenTables } from '../pack-tables';
import { readCalimaGulf } from '../sources/calima-gulf';
import { readWordCounts } from '../sources/raw-text';
import { readUnimorph } from '../sources/unimorph';
import { readDialectWiktionary } from '../sources/wiktionary-dialect';
import { dialectSpelling, letters } from '../spelling';
import type { Standard } from './msa';

export function learnGulf(data: string, standard: Standard, written: WrittenTables): Lexicon {
  const dialect = new DialectLexicon(standard, written);
  const counts = readWordCounts(data, ['glf.tweets', 'mixed.tweets']);
  for (const lexeme of readUnimorph(data, 'afb', dialectSpelling)) dialect.addChecked(lexeme);
  for (const lexeme of readCalimaGulf(data)) {
    // CALIMA tags as a name any word that was part of one (مَطار), and as an interjection any noise.
    const isCommonNoun = lexeme.pos === 'noun_prop' && counts.definite(lexeme.lemma) > counts.bare(lexeme.lemma) / 2;
    if (
      isCommonNoun ||
      (lexeme.pos === 'interj' && (counts.bare(lexeme.lemma) < 3 || /(.)\1/.test(letters(lexeme.lemma))))
    )
      continue;
    // It completed its paradigms automatically, so text has to confirm a plural.
    lexeme.forms.pl = lexeme.forms.pl?.filter((plural) => isSoundPlural(plural) || counts.definite(plural) > 0);
    dialect.addChecked(lexeme);
  }
  for (const file of ['glf.tsv', 'hijazi.tsv']) {
    for (const lexeme of readDialectWiktionary(data, file)) dialect.addChecked(lexeme);
  }
  return dialect.finish();
}
