import { addForms, FEMININE, FEMININE_PLURAL, MASCULINE_PLURAL, newLexeme, type Lexeme } from '../lexeme';
import { sharesConsonants } from '../plural-patterns';
import { vowelFromRomanization } from '../romanization';
import { dialectSpelling, isVowelled, letters, suffixed } from '../spelling';
import { possibleImperfects } from '../verb-patterns';
import { readWiktionary, type WiktionaryEntry } from './wiktionary';

/** A dialect's entries. Imperfects and broken plurals come as letters only. */
export function readDialectWiktionary(data: string, file: string): Lexeme[] {
  return readWiktionary(data, file).flatMap((entry) => {
    const readings = vowellings(entry);
    const verbs = entry.glosses.has('verb') ? verbsOf(entry, readings) : [];
    const lemma = readings.find((reading) => !verbs.some((verb) => verb.lemma === reading));
    if (lemma === undefined || entry.headword.startsWith('ال')) return verbs;
    const others = [...entry.glosses].filter(([pos]) => pos !== 'verb');
    return [...verbs, ...others.map(([pos, glosses]) => withForms(newLexeme(lemma, pos, { glosses }), entry))];
  });
}

function vowellings({ headword, forms, romanizations }: WiktionaryEntry): string[] {
  const heard = romanizations.flatMap((romanization) => vowelFromRomanization(headword, romanization) ?? []);
  const written = forms.filter((form) => letters(form) === letters(headword) && isVowelled(form));
  return [...new Set(heard.length > 0 ? heard : written.map(dialectSpelling))];
}

/** One verb for each stem: the row for حضر holds حِضِر and حَضَّر. */
function verbsOf(entry: WiktionaryEntry, readings: string[]): Lexeme[] {
  const perfects = readings.filter((reading) => possibleImperfects(reading).length > 0);
  const stems = perfects.filter(
    (lemma, index) => perfects.findIndex((other) => other.includes('ّ') === lemma.includes('ّ')) === index,
  );
  const impf = entry.forms.filter((form) => form.startsWith('ي')).map(letters);
  if (impf.length === 0) return [];
  // Senses are not tagged with their stem, so only a lone verb can be trusted with them.
  const glosses = stems.length === 1 ? (entry.glosses.get('verb') ?? []) : [];
  return stems.map((lemma) => newLexeme(lemma, 'verb', { forms: { impf }, glosses }));
}

function withForms(lexeme: Lexeme, entry: WiktionaryEntry): Lexeme {
  const { lemma, pos } = lexeme;
  if (entry.glosses.has('verb') || (pos !== 'noun' && pos !== 'adj')) return lexeme;
  const typed = entry.forms.map(letters);
  const shows = (suffix: string): boolean => typed.includes(suffixed(lemma, suffix));
  if (pos === 'noun' && !entry.glosses.has('adj')) {
    const person = !lemma.endsWith(FEMININE) && shows(FEMININE);
    if (person) addForms(lexeme, 'f', FEMININE);
    // Without a feminine beside it, ين is more often the dual.
    if (person && shows(MASCULINE_PLURAL)) addForms(lexeme, 'pl', MASCULINE_PLURAL);
    if (!person && shows(FEMININE_PLURAL)) addForms(lexeme, 'pl', FEMININE_PLURAL);
  }
  const regular = [
    letters(lemma),
    ...[FEMININE, FEMININE_PLURAL, MASCULINE_PLURAL].map((suffix) => suffixed(lemma, suffix)),
  ];
  for (const form of typed.filter((other) => !regular.includes(other) && sharesConsonants(lemma, other))) {
    // An adjective's row also holds its comparative.
    if (entry.glosses.has('adj') && /^ا..?.$/.test(form)) continue;
    const heard = entry.romanizations.map((romanization) => vowelFromRomanization(form, romanization)).find(Boolean);
    addForms(lexeme, 'pl', heard ?? form);
  }
  return lexeme;
}
