import { cognates, sharesWord } from '../cognates';
import { corpusLexeme } from '../corpus-lexeme';
import { DialectLexicon } from '../dialect-lexicon';
import { brokenPlurals, FEMININE, FEMININE_PLURAL, isNominal, MASCULINE_PLURAL, type Lexeme } from '../lexeme';
import type { Lexicon } from '../lexicon';
import type { WrittenTables } from '../pack-tables';
import { readCurras, readShami } from '../sources/levantine-corpora';
import { readMaknuune } from '../sources/maknuune';
import { readWordCounts } from '../sources/raw-text';
import { readDialectWiktionary } from '../sources/wiktionary-dialect';
import { dialectSpelling, letters, suffixed } from '../spelling';
import type { Standard } from './msa';

const TWO_SHORT_SYLLABLES = /^(.[َُِ][^وي])([َُِ])([^اويىةّ])$/;

export function learnLevantine(data: string, standard: Standard, written: WrittenTables): Lexicon {
  const dialect = new DialectLexicon(standard, written);
  for (const lexeme of readMaknuune(data)) dialect.addTrusted(withoutHelpingVowel(lexeme, standard.lexicon));
  for (const lexeme of readDialectWiktionary(data, 'lev.tsv'))
    dialect.addChecked(withoutHelpingVowel(lexeme, standard.lexicon));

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
    const withoutPronoun = letters(seen.lemma).replace(/(و|ك|ني|ها|نا|هم|هن|كن|كم)$/, '');
    if (lexeme && !written.functionWords.has(withoutPronoun)) dialect.addChecked(lexeme);
  }
  return dialect.finish();
}

/**
 * The dictionaries write the vowel that breaks a last cluster in speech: قَلِب for قَلْب. In a noun, an i or u there is
 * that vowel unless MSA has it too, as in رَجُل. An a, or an adjective's vowel, is one only if MSA has the cluster: شَهَر.
 */
function withoutHelpingVowel(lexeme: Lexeme, standard: Lexicon): Lexeme {
  const [, start, vowel, last] = TWO_SHORT_SYLLABLES.exec(lexeme.lemma) ?? [];
  if (start === undefined || !isNominal(lexeme) || lexeme.forms.num) return lexeme;
  const related = cognates(lexeme, standard).filter((other) => sharesWord(lexeme, other));
  if (related.some(({ lemma }) => dialectSpelling(lemma) === lexeme.lemma)) return lexeme;
  const helps = (lexeme.pos === 'noun' && vowel !== 'َ') || related.some(({ lemma }) => /^.[َُِ].ْ.$/.test(lemma));
  return helps ? { ...lexeme, lemma: `${start}ْ${last}` } : lexeme;
}
