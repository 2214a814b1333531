import { cognates, sameStem } from '../cognates';
import { DialectLexicon } from '../dialect-lexicon';
import { brokenPlurals, isSoundPlural, type Lexeme } from '../lexeme';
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
    dialect.addChecked(lexeme);
  }
  for (const file of ['glf.tsv', 'hijazi.tsv']) {
    for (const lexeme of readDialectWiktionary(data, file)) dialect.addChecked(lexeme);
  }
  const lexicon = dialect.finish();
  for (const lexeme of lexicon.all()) {
    if (isEcho(lexeme, lexicon, standard.lexicon)) lexicon.remove(lexeme);
    else standardizePlurals(lexeme, standard.lexicon);
  }
  return lexicon;
}

/** Whether a lexeme is only another one, which the sources' corpus misspelled or mistagged somewhere. */
function isEcho({ lemma, pos, glosses }: Lexeme, gulf: Lexicon, standard: Lexicon): boolean {
  // اِتْمَنَّى is تِمَنَّى with the vowel that Gulf puts before two consonants, and سَوَّي is سَوَّى.
  if (pos === 'verb') {
    const plain = lemma.replace(/^اِ(?=تْ)/, '').replace(/(?<=َّ?)ي$/, 'ى');
    return plain !== lemma && gulf.spelled(plain).some((other) => other.pos === 'verb');
  }
  // A name that no source glosses may be any word that stood beside one: كِتْف, سُخْرِيَّة.
  if (pos === 'noun_prop')
    return glosses.length === 0 && standard.spelled(lemma).some((other) => other.pos !== 'noun_prop');
  // A verb tagged as a noun: بَطَّل, تِغَيَّر.
  return /\u0651[^ةى]$/.test(lemma) && gulf.find(lemma, 'verb') !== undefined;
}

/**
 * The sources' broken plurals mostly have no vowels, and a pattern's are often wrong (فُرْص for فُرَص), so MSA's word
 * lends its own. Where that word has other plurals, or is an adjective, one that it lacks is a homograph.
 */
function standardizePlurals(lexeme: Lexeme, standard: Lexicon): void {
  const related = cognates(lexeme, standard).filter((other) => sameStem(lexeme, other));
  const listed = related.flatMap(brokenPlurals);
  const isOpen = related.length === 0 || (listed.length === 0 && lexeme.pos === 'noun');
  const plurals = (lexeme.forms.pl ?? []).flatMap((plural) => {
    if (isSoundPlural(plural)) return plural;
    const known = listed.find((other) => letters(other) === letters(plural));
    return known === undefined ? (isOpen ? plural : []) : dialectSpelling(known);
  });
  lexeme.forms.pl = [...new Set(plurals)];
}
