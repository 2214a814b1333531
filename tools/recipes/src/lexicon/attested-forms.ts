import { addForms, brokenPlurals, FEMININE, FEMININE_PLURAL, isNominal, isSoundPlural, MASCULINE_PLURAL, type Lexeme } from './lexeme';
import type { Lexicon } from './lexicon';
import type { PluralPatterns } from './plural-patterns';
import type { WordCounts } from './sources/raw-text';
import { letters, suffixed } from './spelling';

/** Fewer occurrences than this may be typing errors. */
const ATTESTED = 3;
/** A plural this many times rarer than its noun's commonest is left to dictionaries of the classical language. */
const RARE = 150;
/** Participles, nisbas and trades (فَعّال): the patterns of nouns for people. */
const PERSON = /^(مُ.*[^ة]|.ا.ِ.|.ا.ّ|مَ.ْ.ُو.|.َ.ّا.|.*ِيّ)$/;

/** Orders each noun's plurals by frequency, and drops those that only a dictionary has. */
export function rankPlurals(lexicon: Lexicon, counts: WordCounts): void {
  for (const lexeme of lexicon.all()) {
    const frequency = (plural: string): number => {
      const word = isSoundPlural(plural) ? suffixed(lexeme.lemma, plural) : plural;
      const count = counts.definite(word) + (word.length > 3 ? counts.bare(word) / 4 : 0);
      // The count of a homograph is mostly the other word's.
      const shared = word === plural && lexicon.spelled(plural).some((other) => isNominal(other) && other.lemma !== plural);
      return shared ? count / 20 : count;
    };
    const ranked = (lexeme.forms.pl ?? []).map((plural) => ({ plural, count: frequency(plural) })).sort((a, b) => b.count - a.count);
    const floor = Math.max(0.5, (ranked[0]?.count ?? 0) / RARE);
    const kept = ranked.filter(({ plural, count }, rank) => rank === 0 || count >= Math.min(floor, 10) || plural === MASCULINE_PLURAL);
    if (kept.length > 0) lexeme.forms.pl = kept.map(({ plural }) => plural);
  }
}

/** Gives a noun with no broken plural the one that its pattern predicts, if text has it and no other word explains it. */
export function addBrokenPlurals(lexicon: Lexicon, patterns: PluralPatterns, counts: WordCounts): void {
  const lexemes = lexicon.all();
  const taken = new Set(
    lexemes.filter(isNominal).flatMap((lexeme) =>
      [lexeme.lemma, suffixed(lexeme.lemma, FEMININE), `${lexeme.lemma}ي`, suffixed(lexeme.lemma, 'ان'), ...brokenPlurals(lexeme), ...(lexeme.forms.f ?? [])].map(letters),
    ),
  );
  const claims = new Map<string, { lexeme: Lexeme; plural: string; score: number }>();
  for (const lexeme of lexemes) {
    if (lexeme.pos !== 'noun' || lexeme.root === '') continue;
    const minimumShare = brokenPlurals(lexeme).length > 0 ? 0.15 : 0.04;
    for (const { plural, count, share } of patterns.candidates(lexeme.lemma)) {
      const key = letters(plural);
      if (count < ATTESTED || share < minimumShare || taken.has(key) || counts.definite(plural) < ATTESTED) continue;
      if (lexicon.spelled(plural).some(({ pos }) => pos === 'noun_prop') || key.length < 4) continue;
      const score = share * Math.log(2 + counts.definite(lexeme.lemma));
      if (score > (claims.get(key)?.score ?? 0)) claims.set(key, { lexeme, plural, score });
    }
  }
  for (const { lexeme, plural } of claims.values()) addForms(lexeme, 'pl', plural);
}

/** Adds the sound plurals, feminines and gender that text shows. */
export function addRegularForms(lexicon: Lexicon, counts: WordCounts): void {
  const plurals = new Set(lexicon.all().flatMap(brokenPlurals).map(letters));
  const isLemma = (word: string): boolean => lexicon.spelled(word).some(({ pos }) => pos === 'noun');
  for (const lexeme of lexicon.all()) {
    const { lemma, pos, forms } = lexeme;
    if (pos !== 'noun') continue;
    const seen = (suffix: string): boolean => counts.definite(suffixed(lemma, suffix)) >= ATTESTED;
    const feminine = suffixed(lemma, FEMININE);
    if (lemma.endsWith(FEMININE)) {
      if (forms.pl && seen(FEMININE_PLURAL)) addForms(lexeme, 'pl', FEMININE_PLURAL);
      continue;
    }
    if (PERSON.test(lemma) && seen('ون') && !isLemma(suffixed(lemma, 'ون'))) addForms(lexeme, 'pl', MASCULINE_PLURAL);
    const person = PERSON.test(lemma) && (forms.pl?.includes(MASCULINE_PLURAL) || forms.pl?.some((plural) => /^.ُ.(ّا.|َ.اء|اة)$/.test(plural)));
    if (person && seen(FEMININE)) addForms(lexeme, 'f', FEMININE);
    // A unit noun with a lemma of its own needs no second analysis: شَجَرَة.
    if (!PERSON.test(lemma) && lexicon.find(`${lemma}َة`.normalize('NFC'), 'noun')) delete forms.f;
    if (!forms.f && seen(FEMININE_PLURAL) && !isLemma(feminine) && !isLemma(suffixed(lemma, FEMININE_PLURAL))) addForms(lexeme, 'pl', FEMININE_PLURAL);

    // A plural of things also agrees as a feminine.
    const [masculineCount, feminineCount] = [counts.agreeing(lemma, 'm'), counts.agreeing(lemma, 'f')];
    if (plurals.has(letters(lemma)) || forms.f) continue;
    if (feminineCount >= ATTESTED && feminineCount > 2 * masculineCount) {
      if (/^أَ.ْ.ا.$|^مَ.ا.ِي?.$|^.َ.ائِ.$|^.َوا.ِ.$|ات$/.test(lemma)) addForms(lexeme, 'num', 'p');
      else addForms(lexeme, 'gen', 'f');
    } else if (masculineCount >= ATTESTED && masculineCount > 4 * feminineCount) delete forms.gen;
  }
}
