import { foldLetters } from '@lahja/core';
import { hasUnitNoun, isOwnWord } from './attested-forms';
import { cognates, etymologicalSpellings, sameStem, sharesSense } from './cognates';
import { respellByEtymology, yieldToWritten } from './conventional';
import { bestSenses } from './glosses';
import { guessVowels } from './guess-vowels';
import { addForms, brokenPlurals, FEMININE, FEMININE_PLURAL, isNominal, isSoundPlural, type Lexeme } from './lexeme';
import { Lexicon, mergeFacts } from './lexicon';
import type { WrittenTables } from './pack-tables';
import type { Standard } from './recipes/msa';
import { dialectSpelling, isVowelled, isWellFormed, letters } from './spelling';
import { guessImperfect } from './verb-patterns';

/** Participles and verbal nouns of weak verbs, whose final ي is a radical. */
const PARTICIPLE = /^(.ا.ِي|م[ُِْ].*[َاْ].ِّ?ي|م[ُِ].ْ.ِي|تَ.َ.ِّي)$/;
const INHERITED = ['gen', 'num', 'f', 'pl'] as const;

/** A dialect's lexemes, gathered from its sources in order of trust, over the MSA lexicon. */
export class DialectLexicon {
  readonly lexicon = new Lexicon();

  constructor(
    private readonly standard: Standard,
    private readonly written: WrittenTables,
  ) {}

  /** Adds a lexeme of a dictionary whose spelling and forms are trusted. */
  addTrusted(lexeme: Lexeme): void {
    if (!this.isFunctionWord(lexeme)) this.lexicon.add(this.withNisba(lexeme));
  }

  /** Adds a lexeme of a noisier source. If the word is already there in other vowels, it only fills the gaps. */
  addChecked(source: Lexeme): void {
    const lexeme = this.withNisba(this.respelled(source));
    if (this.isFunctionWord(lexeme)) return;
    const [cognate] = cognates(lexeme, this.standard.lexicon).filter((other) => sameStem(lexeme, other));
    if (
      cognate &&
      isNominal(lexeme) &&
      !this.standard.lexicon.spelled(lexeme.lemma).some(({ pos }) => pos === lexeme.pos)
    )
      lexeme.pos = cognate.pos;
    if (!isVowelled(source.lemma) && letters(lexeme.lemma).length > 3 && /.ْ.ْ|^.ْ/.test(lexeme.lemma)) {
      lexeme.lemma = dialectSpelling(cognate?.lemma ?? guessVowels(lexeme.lemma));
    }
    this.checkPlurals(lexeme);
    const [known] = cognates(lexeme, this.lexicon).filter(
      (other) => sameStem(lexeme, other) && isSameWord(lexeme, other),
    );
    if (known) {
      const isNew = (form: string): boolean => !known.forms.pl?.some((plural) => letters(plural) === letters(form));
      const { impf, pl = [], ...rest } = lexeme.forms;
      const forms =
        known.pos === lexeme.pos
          ? { ...rest, pl: pl.filter(isNew), impf: known.forms.impf?.some(isVowelled) ? [] : impf }
          : {};
      mergeFacts(known, { ...lexeme, forms });
    } else this.lexicon.add(lexeme);
  }

  /** Whether any lexicon or function word has these letters, as typed or etymologically spelled. */
  knows(word: string): boolean {
    const spellings = [word, word.replace(/ه$/, 'ة'), word.replace(/ا$/, 'ى'), ...etymologicalSpellings(word)];
    return spellings.some(
      (spelling) =>
        this.written.functionWords.has(foldLetters(spelling)) ||
        [this.lexicon, this.standard.lexicon].some((lexicon) => lexicon.spelled(spelling).length > 0),
    );
  }

  /** Completes the lexemes from their MSA cognates, and removes the nominals that MSA already has whole. */
  finish(): Lexicon {
    respellByEtymology(this.lexicon, this.standard.lexicon, this.written.lexemes);
    for (const lexeme of this.lexicon.all()) {
      const related = cognates(lexeme, this.standard.lexicon);
      const same = related.filter((other) => sameStem(lexeme, other));
      const twin = same.find(({ lemma, pos }) => pos === lexeme.pos && dialectSpelling(lemma) === lexeme.lemma);
      tidyForms(lexeme);
      if (lexeme.pos === 'verb') vowelImperfects(lexeme, same);
      if (twin && lexeme.pos === 'noun' && hasUnitNoun(twin.lemma, this.standard.lexicon)) delete lexeme.forms.f;
      const isUsable = isWellFormed(lexeme.lemma) && (lexeme.pos !== 'verb' || lexeme.forms.impf);
      if (!isUsable || (lexeme.pos !== 'verb' && twin && !addsTo(lexeme, twin))) {
        this.lexicon.remove(lexeme);
        continue;
      }
      lexeme.root ||= related[0]?.root ?? '';
      const cognate =
        twin ??
        same.find((other) => sharesSense(lexeme, other)) ??
        (same.every(({ lemma }) => lemma === same[0]?.lemma) ? same[0] : undefined);
      const glossed = cognate ?? same[0];
      if (glossed) completeGlosses(lexeme, glossed, glossed === twin);
      if (cognate && isNominal(lexeme) && (twin || sharesSense(lexeme, cognate) || lexeme.glosses.length === 1))
        inherit(lexeme, cognate);
    }
    yieldToWritten(this.lexicon, this.written.lexemes);
    return this.lexicon;
  }

  /** The packs' own tables describe function words. A homograph that MSA knows as a noun stays: عَمّ, حَقّ. */
  private isFunctionWord(lexeme: Lexeme): boolean {
    if (lexeme.pos === 'verb' || !this.written.functionWords.has(foldLetters(lexeme.lemma))) return false;
    return !isNominal(lexeme) || !cognates(lexeme, this.standard.lexicon).some((other) => sharesSense(lexeme, other));
  }

  /** In CODA*'s spelling, if a word of the same sense shows what that is. */
  private respelled(lexeme: Lexeme): Lexeme {
    const isKnown = (lemma: string): boolean =>
      [this.lexicon, this.standard.lexicon].some((lexicon) =>
        cognates({ ...lexeme, lemma }, lexicon).some((other) => sharesSense(lexeme, other)),
      );
    const lemma = [lexeme.lemma, ...etymologicalSpellings(lexeme.lemma)].find(isKnown) ?? lexeme.lemma;
    return lemma === lexeme.lemma ? { ...lexeme } : { ...lexeme, lemma, forms: {} };
  }

  /** Writes the shadda of a nisba, which sources leave out, so that مَصْرِيّ does not inflect like عالِي. */
  private withNisba(lexeme: Lexeme): Lexeme {
    if (!isNominal(lexeme) || !/ِّ?ي$/.test(lexeme.lemma)) return lexeme;
    const participle = PARTICIPLE.test(lexeme.lemma);
    const known = cognates(lexeme, this.standard.lexicon).map(({ lemma }) => lemma.endsWith('ّ'));
    const byShape =
      !participle && letters(lexeme.lemma).length > 3 && (lexeme.pos === 'adj' || /جِي$/.test(lexeme.lemma));
    const nisba = known.length > 0 ? known.every(Boolean) || (known.some(Boolean) && !participle) : byShape;
    return nisba ? { ...lexeme, lemma: `${lexeme.lemma}ّ` } : lexeme;
  }

  /** Keeps the broken plurals that an MSA cognate or pattern vouches for, which also lends them any missing vowels. */
  private checkPlurals(lexeme: Lexeme): void {
    const { lexicon, patterns } = this.standard;
    const related = cognates(lexeme, lexicon);
    const plurals = (lexeme.forms.pl ?? []).flatMap((plural) => {
      if (isSoundPlural(plural)) return plural;
      // Patterns are MSA's, where a word begins with a hamza or a vowelled consonant.
      const formal = lexeme.lemma.replace(/^اَ/, 'أَ').replace(/^(.)ْ/, '$1َ');
      const vouched =
        related.flatMap(brokenPlurals).find((known) => letters(known) === letters(plural)) ??
        [formal, ...related.map(({ lemma }) => lemma)].map((lemma) => patterns.vowel(lemma, plural)).find(Boolean);
      // واخْدَة, spelled وَخْدَة, is a feminine and not a plural like كَتَبَة.
      if (!vouched || isOwnWord(vouched, lexeme, lexicon) || /^.َ.ْ.َة$/.test(plural)) return [];
      return dialectSpelling(isVowelled(plural) ? plural : vouched);
    });
    lexeme.forms = { ...lexeme.forms, pl: plurals };
    if (plurals.length === 0) delete lexeme.forms.pl;
  }
}

/** Same letters are one word, unless both are glossed and have neither vowels nor a sense in common. */
function isSameWord(a: Lexeme, b: Lexeme): boolean {
  return (
    a.lemma === b.lemma ||
    a.pos === 'verb' ||
    a.glosses.length === 0 ||
    b.glosses.length === 0 ||
    sharesSense(a, b) ||
    letters(a.lemma).length > 4
  );
}

/** MSA's senses rank a long list, and fill out a lone sense, which UniMorph often takes from a passive form. */
function completeGlosses(lexeme: Lexeme, cognate: Lexeme, isTwin: boolean): void {
  const own = new Set(lexeme.glosses);
  const isLonePassive =
    isTwin && own.size === 1 && lexeme.glosses[0]?.startsWith('be ') && !cognate.glosses[0]?.startsWith('be ');
  const borrowed = bestSenses(cognate.glosses);
  if (own.size === 0 || isLonePassive) lexeme.glosses = [...borrowed, ...lexeme.glosses];
  else if (own.size === 1 && (isTwin || sharesSense(lexeme, cognate)))
    lexeme.glosses = [...lexeme.glosses, ...borrowed];
  else if (own.size > borrowed.length)
    lexeme.glosses = [...lexeme.glosses, ...borrowed.filter((sense) => own.has(sense))];
}

/** Drops the forms that cannot be pronounced, and those that an adjective has without being told. */
function tidyForms({ pos, forms }: Lexeme): void {
  for (const key of ['impf', 'imp', 'f', 'pl'] as const) {
    forms[key] &&= forms[key].filter((form) => (isVowelled(form) ? isWellFormed(form) : pos !== 'adj'));
  }
}

function vowelImperfects(verb: Lexeme, standard: Lexeme[]): void {
  const given = verb.forms.impf ?? [];
  const guess = guessImperfect(
    verb.lemma,
    (typed) => given.some((form) => form === typed || form === typed.replace(/[يى]$/, '')),
    standard.flatMap(({ forms }) => forms.impf?.slice(0, 1) ?? []),
  );
  delete verb.forms.impf;
  addForms(
    verb,
    'impf',
    ...(given.some(isVowelled) ? given.filter(isVowelled) : guess && isWellFormed(guess) ? [guess] : []),
  );
}

function inDialect(form: string): string {
  return isVowelled(form) ? dialectSpelling(form) : form;
}

function addsTo(lexeme: Lexeme, twin: Lexeme): boolean {
  const newSense = lexeme.pos !== 'noun_prop' && new Set(lexeme.glosses).size > 1 && !sharesSense(lexeme, twin);
  const newForm = INHERITED.some((key) => {
    const known = (twin.forms[key] ?? []).map(inDialect);
    if (key === 'pl' && (twin.forms.f || (known.length === 0 && twin.lemma.endsWith(FEMININE))))
      known.push(FEMININE_PLURAL);
    return lexeme.forms[key]?.some((form) => !known.includes(form));
  });
  return newSense || newForm || lexeme.forms.takes !== undefined;
}

/** A dialect row stands in for the MSA word, so it keeps the gender and plurals that its own source is silent on. */
function inherit(lexeme: Lexeme, cognate: Lexeme): void {
  if (lexeme.pos !== cognate.pos) return;
  for (const key of INHERITED) {
    const own = lexeme.forms[key] ?? [];
    const isMissing = (form: string): boolean =>
      own.length === 0 ||
      (key === 'pl' &&
        !own.some((plural) => letters(plural) === letters(form)) &&
        (own.every(isSoundPlural) || isSoundPlural(form)));
    addForms(lexeme, key, ...(cognate.forms[key] ?? []).slice(0, 2).filter(isMissing).map(inDialect));
  }
}
