import { addForms, brokenPlurals, FEMININE, FORM_KEYS, isNominal, isSoundPlural, type Lexeme } from './lexeme';
import type { Lexicon } from './lexicon';
import type { Standard } from './recipes/msa';
import { dialectSpelling, isVowelled, letters } from './spelling';

function sameClass(a: Lexeme, b: Lexeme): boolean {
  return a.pos === b.pos || (isNominal(a) && isNominal(b));
}

/** The lexemes of a lexicon with this one's letters and class, the closest first. */
export function cognates(lexeme: Lexeme, lexicon: Lexicon): Lexeme[] {
  const shaddas = (lemma: string): string => dialectSpelling(lemma).replace(/[َُِْ]|ّ$/g, '');
  const closeness = (other: Lexeme): number =>
    4 * Number(dialectSpelling(other.lemma) === lexeme.lemma) +
    2 * Number(shaddas(other.lemma) === shaddas(lexeme.lemma)) +
    Number(other.pos === lexeme.pos) +
    Number(other.glosses.some((sense) => lexeme.glosses.includes(sense)));
  // The dialects' اِتْكَلِّم and تْكَلَّم are MSA's تَكَلَّم.
  const spellings = lexeme.pos === 'verb' ? [lexeme.lemma, lexeme.lemma.replace(/^اِ(?=تْ)/, '')] : [lexeme.lemma];
  return [...new Set(spellings)]
    .flatMap((spelling) => lexicon.spelled(spelling))
    .filter((other) => sameClass(lexeme, other))
    .sort((a, b) => closeness(b) - closeness(a));
}

/** Writes the shadda of a nisba, which sources leave out, so that مَصْرِيّ does not inflect like عالِي. */
export function markNisba(lexeme: Lexeme, standard: Lexicon): Lexeme {
  if (!isNominal(lexeme) || !/ِّ?ي$/.test(lexeme.lemma)) return lexeme;
  const participle = /^(.ا.ِي|م[ُِْ].*[َاْ].ِّ?ي|م[ُِ].ْ.ِي)$/.test(lexeme.lemma);
  const known = cognates(lexeme, standard).map(({ lemma }) => lemma.endsWith('ّ'));
  const nisba = known.length > 0 ? known.every(Boolean) || (known.some(Boolean) && !participle) : !participle && lexeme.pos === 'adj' && letters(lexeme.lemma).length > 3;
  return nisba ? { ...lexeme, lemma: `${lexeme.lemma}ّ` } : lexeme;
}

/** Vowels the plurals that a source gives as letters only, and drops those that nothing vouches for. */
export function vowelPlurals(lexeme: Lexeme, { lexicon, patterns }: Standard): void {
  const related = cognates(lexeme, lexicon);
  const vowel = (plural: string): string | undefined =>
    related.flatMap(brokenPlurals).find((known) => letters(known) === letters(plural)) ??
    [lexeme, ...related].map(({ lemma }) => patterns.vowel(lemma, plural)).find(Boolean);
  const plurals = lexeme.forms.pl ?? [];
  delete lexeme.forms.pl;
  for (const plural of plurals) {
    const vowelled = isSoundPlural(plural) || isVowelled(plural) ? plural : vowel(plural);
    if (vowelled) addForms(lexeme, 'pl', isSoundPlural(vowelled) ? vowelled : dialectSpelling(vowelled));
  }
}

/** Completes a dialect's lexemes from their MSA cognates, and removes the nominals that MSA already has whole. */
export function layerOnStandard(lexicon: Lexicon, standard: Lexicon): void {
  for (const lexeme of lexicon.all()) {
    const related = cognates(lexeme, standard);
    const [cognate] = related;
    if (!cognate) continue;
    const twin = related.find(({ lemma, pos }) => pos === lexeme.pos && dialectSpelling(lemma) === lexeme.lemma);
    if (lexeme.pos !== 'verb' && twin && !addsTo(lexeme, twin)) {
      lexicon.remove(lexeme);
      continue;
    }
    lexeme.root ||= cognate.root;
    const sameStem = lexeme.pos !== 'verb' || lexeme.lemma.includes('ّ') === cognate.lemma.includes('ّ');
    if (sameStem) lexeme.glosses.push(...cognate.glosses.filter((sense) => lexeme.glosses.length === 0 || lexeme.glosses.includes(sense)));
    if (isNominal(lexeme) && (twin || related.length === 1 || related.every(({ lemma }) => lemma === cognate.lemma))) inherit(lexeme, twin ?? cognate);
  }
}

function addsTo(lexeme: Lexeme, twin: Lexeme): boolean {
  const newSense = lexeme.glosses.length > 1 && !lexeme.glosses.some((sense) => twin.glosses.includes(sense));
  return newSense || FORM_KEYS.some((key) => {
    const known = (twin.forms[key] ?? []).map((form) => (isVowelled(form) ? dialectSpelling(form) : form));
    if (key === 'pl' && known.length === 0 && twin.lemma.endsWith(FEMININE)) known.push('ات');
    return lexeme.forms[key]?.some((form) => !known.includes(form));
  });
}

/** A dialect row stands in for the MSA word, so it keeps the gender and plurals that its own source is silent on. */
function inherit(lexeme: Lexeme, cognate: Lexeme): void {
  for (const key of ['gen', 'num', 'f', 'pl'] as const) {
    if (key !== 'pl' && lexeme.pos !== cognate.pos) continue;
    const own = lexeme.forms[key] ?? [];
    const inherited = (cognate.forms[key] ?? []).slice(0, 2).filter((form) => own.length === 0 || (key === 'pl' && own.every(isSoundPlural) && !isSoundPlural(form)));
    addForms(lexeme, key, ...inherited.filter((form) => lexeme.pos === 'noun' || !isSoundPlural(form)).map((form) => (isVowelled(form) ? dialectSpelling(form) : form)));
  }
}
