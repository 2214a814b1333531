import { foldLetters } from '@lahja/core';
import { addForms, FEMININE, FEMININE_PLURAL, isNominal, MASCULINE_PLURAL, newLexeme, type Lexeme } from '../lexeme';
import type { Lexicon } from '../lexicon';
import { isRelated, sharesConsonants, type PluralPatterns } from '../plural-patterns';
import { isVowelled, letters, msaSpelling, suffixed, withoutArticle, withoutEnding } from '../spelling';
import type { WiktionaryEntry } from './wiktionary';

/** An entry's declension tables, sorted into stems. */
export interface Declension {
  entry: WiktionaryEntry;
  singulars: string[];
  /** Broken plurals, of any of the singulars. */
  plurals: string[];
  /** Every nominative, sound plurals and feminines included. */
  nominatives: string[];
}

const DEFINITE = /^ال(ْ|ِا|.[َُِ]?ّ)/;
const NOMINATIVE = /(ُّ?|ُّ?ونَ|ِّ?ي|ى|(?<!ًّ?)ا)$/;

/** Only nominals take the article, so the definite forms leave out the verbs that share the row. */
export function declension(entry: WiktionaryEntry): Declension {
  const definite = entry.forms.filter((form) => DEFINITE.test(form)).map(withoutArticle);
  const stems = [
    ...new Set(
      definite
        .filter((form) => NOMINATIVE.test(form))
        .map(withoutEnding)
        .map(msaSpelling),
    ),
  ];
  // A nisba is also listed as it is spoken, without its shadda. A truly weak ending shows in the indefinite: أَغانٍ.
  const isWeak = (stem: string): boolean => entry.forms.some((form) => msaSpelling(form) === stem.replace(/ِي$/, 'ٍ'));
  const nominatives = stems.filter((stem) => !stems.includes(`${stem}ّ`) || isWeak(stem));

  const duals = new Set(definite.filter((form) => /َّ?يْنِ$/.test(form)).map((form) => dualKey(msaSpelling(form))));
  const hasDual = (stem: string): boolean => duals.has(dualKey(msaSpelling(dualOf(stem))));
  const head = headLetters(entry.headword, nominatives);
  // قاضِي is listed under قاض.
  const isHead = (stem: string): boolean =>
    letters(stem) === head || (letters(stem) === `${head}ي` && stem.endsWith('ي') && hasDual(stem));
  const spelledAsHead = nominatives.filter(isHead);
  const countable = spelledAsHead.some(hasDual);
  const isSound = (stem: string): boolean =>
    nominatives.some((other) => other !== stem && soundForms(other).includes(letters(stem)) && sameVowels(other, stem));
  const plurals = nominatives.filter(
    (stem) =>
      !hasDual(stem) &&
      !spelledAsHead.includes(stem) &&
      !isSound(stem) &&
      !stem.includes('ٰ') &&
      (countable || !isRespelling(stem, head)),
  );
  // Some tables add a form for verse (أُمُورا) or a doubled ي (أَغانِيّ).
  const plain = plurals.filter((plural) => !plurals.includes(plural.replace(/[اّ]$/, '')) || !/[اّ]$/.test(plural));
  return { entry, singulars: spelledAsHead, plurals: plain, nominatives };
}

function headLetters(headword: string, stems: string[]): string {
  const head = letters(headword);
  return stems.some((stem) => letters(stem) === head) ? head : head.replace(/^ال/, '');
}

function dualOf(stem: string): string {
  return `${stem.replace(/ة$/, 'ت').replace(/[ىا]$/, (alef) => (alef === 'ى' ? 'ي' : 'َو'))}َيْنِ`;
}

/** A dual without the last radical's spelling, which varies: صَحْراوَيْن, مَبْدَأَيْن, دُنْيَيَيْن. */
function dualKey(dual: string): string {
  return dual.replace(/[ءأئؤوي](َّ?يْنِ)$/, '$1');
}

function soundForms(stem: string): string[] {
  const asWaw = letters(stem).replace(/ء$/, 'و');
  return [
    suffixed(stem, 'ات'),
    suffixed(stem, 'ون'),
    suffixed(stem, 'ة'),
    `${asWaw}ات`,
    `${letters(stem).replace(/[أؤئ]ة?$/, '')}آت`,
  ];
}

/** قُضاة is not the feminine of قاضِي, nor كَتَبَة of كُتُب. A plural in ات may change a vowel (غُرُفات). */
function sameVowels(stem: string, longer: string): boolean {
  return !longer.endsWith(FEMININE) || longer.replace(/َ(ّ?)ة$/, '$1') === stem;
}

/** Another spelling of an uncountable headword, as loans have: هيدروجين and هدروجين. */
function isRespelling(stem: string, head: string): boolean {
  return !sharesConsonants(head, stem) || foldLetters(stem) === foldLetters(head) || head.length > 5;
}

/** Counts the pairs from entries with one singular, where no plural can be another word's. */
export function learnPatterns(declensions: Declension[], patterns: PluralPatterns): void {
  for (const { singulars, plurals } of declensions) {
    const [singular] = singulars;
    if (singular === undefined || singulars.length > 1) continue;
    for (const plural of plurals) if (sharesConsonants(singular, plural)) patterns.learn(singular, plural);
  }
}

/** Each singular's broken plurals, by the patterns that each one takes. */
export function linkPlurals({ singulars, plurals }: Declension, patterns: PluralPatterns): Map<string, string[]> {
  const links = new Map(singulars.map((singular) => [singular, [] as string[]]));
  const irregular: string[] = [];
  for (const plural of plurals) {
    const owners = patterns.singularsOf(plural, singulars);
    for (const singular of owners) links.get(singular)?.push(plural);
    if (owners.length === 0) irregular.push(plural);
  }
  // A plural that no pattern explains (سَنَوات) goes to the singulars that are left without one.
  const unlinked = singulars.filter((singular) => links.get(singular)?.length === 0);
  const heirs = unlinked.length > 0 ? unlinked : singulars.length === 1 ? singulars : [];
  for (const singular of heirs) {
    const outbid = plurals.filter((plural) => patterns.share(singular, plural) > 0);
    links.get(singular)?.push(...irregular.filter((plural) => isRelated(singular, plural)), ...outbid);
  }
  return links;
}

/** The entry's nouns and adjectives. Where other sources know the word, they say which vowels and class it has. */
export function nominals(table: Declension, known: Lexicon, patterns: PluralPatterns): Lexeme[] {
  const { entry } = table;
  const links = linkPlurals(table, patterns);
  const singulars = table.singulars.length > 0 ? table.singulars : undeclined(entry);
  const lexemes = singulars.flatMap((lemma) =>
    known
      .vowelled(lemma)
      .filter(isNominal)
      .map(({ pos }) => newLexeme(lemma, pos)),
  );
  const pluralCount = (lemma: string): number => links.get(lemma)?.length ?? 0;
  const likeliest = lexemes[0]?.lemma ?? [...singulars].sort((a, b) => pluralCount(b) - pluralCount(a))[0];
  for (const pos of ['noun', 'adj']) {
    if (likeliest === undefined || !entry.glosses.has(pos)) continue;
    const taken = known.spelled(likeliest).some((other) => other.pos.startsWith(pos) && isNominal(other));
    const closed = known.vowelled(likeliest).some((other) => isNominal(other) && other.pos.includes('_'));
    if (!taken && !closed) lexemes.push(newLexeme(likeliest, pos, { root: known.vowelled(likeliest)[0]?.root ?? '' }));
  }
  for (const lexeme of lexemes) {
    const glosses = entry.glosses.get(lexeme.pos) ?? [];
    const own = known.find(lexeme.lemma, lexeme.pos)?.glosses;
    // Homographs share their senses too, so these only rank the ones that another source gives.
    lexeme.glosses = own?.length ? glosses.filter((sense) => own.includes(sense)) : glosses;
    if (lexeme.pos === 'noun' || entry.glosses.has('adj')) addForms(lexeme, 'pl', ...(links.get(lexeme.lemma) ?? []));
    addRegularForms(lexeme, table);
  }
  // Sources vowel a loan differently (تِلِفُون, تَلِفُون), but agree on its sense and plural.
  const [only, rival] = known.spelled(entry.headword).filter(({ pos }) => pos === 'noun');
  if (only && !rival && likeliest && !singulars.includes(only.lemma) && entry.glosses.has('noun')) {
    const glosses = entry.glosses.get('noun') ?? [];
    if (only.glosses.length === 0 || glosses.some((sense) => only.glosses.includes(sense))) {
      lexemes.push(newLexeme(only.lemma, 'noun', { glosses, forms: { pl: links.get(likeliest) ?? [] } }));
    }
  }
  return lexemes;
}

function addRegularForms(lexeme: Lexeme, { entry, nominatives }: Declension): void {
  const { lemma, pos } = lexeme;
  const shows = (suffix: string, vowels: string): boolean =>
    nominatives.some((stem) => letters(stem) === suffixed(lemma, suffix) && stem.startsWith(vowels));
  const stem = lemma.replace(/[ءأىاة]$|ِّ?ي$/, '').replace(/[َُِ]?ّ?$/, '');
  if (isDiptote(lemma, entry)) addForms(lexeme, 'dip', 'yes');
  if (pos === 'adj' && /^أَ|ان$/.test(lemma)) {
    addForms(lexeme, 'f', ...nominatives.filter((form) => /^.[َُ].(ْ.|[َ]?ّ)(اء|َ?ى)$/.test(form)).slice(0, 1));
  }
  // An adjective's table in the same row would lend the noun its endings.
  if (pos !== 'noun' || entry.glosses.has('adj')) return;
  const person = shows('ون', stem) && !lemma.endsWith(FEMININE);
  if (person) addForms(lexeme, 'pl', MASCULINE_PLURAL);
  if (!lemma.endsWith(FEMININE) && shows(FEMININE, stem)) addForms(lexeme, 'f', FEMININE);
  else if (shows(FEMININE_PLURAL, lemma.endsWith(FEMININE) ? lemma.slice(0, 2) : stem))
    addForms(lexeme, 'pl', FEMININE_PLURAL);
}

function isDiptote(lemma: string, { forms }: WiktionaryEntry): boolean {
  const endings = forms.filter((form) => msaSpelling(withoutEnding(form)) === lemma);
  return endings.some((form) => /ُّ?$/.test(form)) && !endings.some((form) => /[ً-ٍ]/.test(form));
}

/** The headword's vowels, where the entry has no declension table and no verb to confuse it with. */
function undeclined({ headword, forms, glosses }: WiktionaryEntry): string[] {
  if (glosses.has('verb')) return [];
  // In الله the article is part of the name.
  const bare = (form: string): string =>
    headword.length > 4 && /^اَ?ل(ْ|.[َُِ]?ّ)/.test(form) ? withoutArticle(form) : form;
  // A case ending alone does not vowel a word, unless its other vowels are all long.
  const hasVowels = (stem: string): boolean => isVowelled(stem) || !msaSpelling(stem).includes('ْ');
  const same = forms.filter(
    (form) => letters(form) === letters(headword) && isVowelled(form) && hasVowels(withoutEnding(form)),
  );
  return [...new Set(same.map((form) => msaSpelling(withoutEnding(bare(form)))))];
}

/** The entry's name, if it has one. */
export function name({ entry, singulars }: Declension): Lexeme[] {
  const glosses = entry.glosses.get('noun_prop');
  const spellings = [...undeclined(entry), ...singulars.filter((stem) => letters(stem).length > 2)];
  const lemma = spellings.find((spelling) => isDiptote(spelling, entry)) ?? spellings[0];
  if (!glosses || lemma === undefined) return [];
  const english = glosses.filter((sense) => /^\p{Lu}/u.test(sense));
  return [newLexeme(lemma, 'noun_prop', { glosses: english, forms: isDiptote(lemma, entry) ? { dip: ['yes'] } : {} })];
}
