import {
  addForms,
  brokenPlurals,
  FEMININE,
  FEMININE_PLURAL,
  isNominal,
  isSoundPlural,
  MASCULINE_PLURAL,
  type Lexeme,
} from './lexeme';
import type { Lexicon } from './lexicon';
import type { PluralPatterns } from './plural-patterns';
import type { WordCounts } from './sources/raw-text';
import { letters, suffixed } from './spelling';

/** Fewer occurrences than this may be typing errors. */
const ATTESTED = 3;
/** A plural this many times rarer than its noun's commonest is left to dictionaries of the classical language. */
const RARE = 150;
/** A pattern whose nouns take one plural this often is expected to. */
const EXPECTED = 0.4;
/** Participles, nisbas and trades (فَعّال): the patterns of nouns for people. */
const PERSON = /^(مُ.*[^ة]|.ا.ِ.|.ا.ّ|مَ.ْ.ُو.|.َ.ّا.|.*ِيّ)$/;
/** أَفْعال, مَفاعِل, فَعائِل, فَواعِل, فُعُول, فُعَل and ات. */
const PLURAL_SHAPE = /^(أَ.ْ.ا.|.َ.ا.ِي?.|.ُ.ُو.|.ُ.َ[^ى]|.{4,}ات)$/;

/** Orders each noun's plurals by frequency, and drops those that only a dictionary has. */
export function rankPlurals(lexicon: Lexicon, patterns: PluralPatterns, counts: WordCounts): void {
  for (const lexeme of lexicon.all()) {
    const frequency = (plural: string): number => {
      const word = isSoundPlural(plural) ? suffixed(lexeme.lemma, plural) : plural;
      const count = counts.definite(word) + (word.length > 3 ? counts.bare(word) / 4 : 0);
      // The count of a homograph is mostly the other word's.
      const shared =
        word === plural && lexicon.spelled(plural).some((other) => isNominal(other) && other.lemma !== plural);
      return shared ? count / 20 : count;
    };
    const ranked = (lexeme.forms.pl ?? [])
      .filter((plural) => !isOwnWord(plural, lexeme, lexicon))
      .map((plural) => ({ plural, count: frequency(plural) }))
      .sort(
        (a, b) =>
          b.count - a.count ||
          patterns.share(lexeme.lemma, b.plural) - patterns.share(lexeme.lemma, a.plural) ||
          a.plural.length - b.plural.length,
      )
      .filter(({ plural }, rank, all) => all.findIndex((other) => letters(other.plural) === letters(plural)) === rank);
    const floor = Math.min(10, Math.max(0.5, (ranked[0]?.count ?? 0) / RARE));
    const kept = ranked.filter(
      ({ plural, count }, rank) => rank === 0 || count >= floor || plural === MASCULINE_PLURAL,
    );
    delete lexeme.forms.pl;
    addForms(lexeme, 'pl', ...kept.map(({ plural }) => plural));
  }
}

/** A collective is a lemma and not its unit noun's plural (فُول, فُولَة), and بُرْكان is a volcano before it is pools. */
export function isOwnWord(plural: string, { lemma }: Lexeme, lexicon: Lexicon): boolean {
  const twins = lexicon.vowelled(plural).filter(isNominal);
  const isCollective = withFeminineEnding(plural) === lemma;
  return twins.some(
    (twin) => isCollective || (/ان$/.test(plural) && lemma.endsWith(FEMININE) && brokenPlurals(twin).length > 0),
  );
}

/** A unit noun with a lemma of its own (شَجَرَة) needs no second analysis as its collective's feminine. */
export function hasUnitNoun(lemma: string, lexicon: Lexicon): boolean {
  return !PERSON.test(lemma) && lexicon.find(withFeminineEnding(lemma), 'noun') !== undefined;
}

function withFeminineEnding(lemma: string): string {
  return `${lemma}َة`.normalize('NFC');
}

/** Gives a noun with no broken plural the one that its pattern predicts, if text has it and no other word explains it. */
export function addBrokenPlurals(lexicon: Lexicon, patterns: PluralPatterns, counts: WordCounts): void {
  const lexemes = lexicon.all();
  const taken = new Set(
    lexemes
      .filter(isNominal)
      .flatMap((lexeme) =>
        [
          lexeme.lemma,
          suffixed(lexeme.lemma, FEMININE),
          `${lexeme.lemma}ي`,
          suffixed(lexeme.lemma, 'ان'),
          ...brokenPlurals(lexeme),
          ...(lexeme.forms.f ?? []),
        ].map(letters),
      ),
  );
  const plurals = new Set(
    lexemes
      .filter(({ pos }) => pos === 'noun')
      .flatMap(brokenPlurals)
      .map(letters),
  );
  const claims = new Map<string, { lexeme: Lexeme; plural: string; score: number }>();
  for (const lexeme of lexemes) {
    if (lexeme.pos !== 'noun' || lexeme.root === '') continue;
    const minimumShare = brokenPlurals(lexeme).length > 0 ? 0.15 : 0.04;
    for (const { plural, count, share } of patterns.candidates(lexeme.lemma)) {
      const key = letters(plural);
      if (count < ATTESTED || share < minimumShare || counts.definite(plural) < ATTESTED) continue;
      // A common noun's regular plural stands even if a homograph exists: مَحاكِم beside مُحاكِم.
      const expected =
        share > EXPECTED &&
        !lexeme.forms.pl &&
        !plurals.has(key) &&
        /^م/.test(key) &&
        counts.definite(lexeme.lemma) > counts.definite(plural);
      if (taken.has(key) && !expected) continue;
      if (lexicon.spelled(plural).some(({ pos }) => pos === 'noun_prop') || key.length < 4) continue;
      const score = share * Math.log(2 + counts.definite(lexeme.lemma));
      if (score > (claims.get(key)?.score ?? 0)) claims.set(key, { lexeme, plural, score });
    }
  }
  for (const { lexeme, plural } of claims.values()) addForms(lexeme, 'pl', plural);
}

/** Adds the sound plurals and feminines that text shows. */
export function addRegularForms(lexicon: Lexicon, counts: WordCounts): void {
  const isLemma = (word: string): boolean => lexicon.spelled(word).some(({ pos }) => pos === 'noun');
  for (const lexeme of lexicon.all()) {
    const { lemma, pos, forms } = lexeme;
    if (pos !== 'noun') continue;
    const seen = (suffix: string): boolean => counts.definite(suffixed(lemma, suffix)) >= ATTESTED;
    const feminine = suffixed(lemma, FEMININE);
    if (lemma.endsWith(FEMININE)) {
      if (forms.pl && seen(FEMININE_PLURAL)) addForms(lexeme, 'pl', FEMININE_PLURAL);
      // The weak radical comes back in the plural: صَلاة صَلَوات, مُباراة مُبارَيات.
      const restored = lemma.endsWith('اة')
        ? ['َوات', 'َيات'].map((suffix) => (lemma.slice(0, -2) + suffix).normalize('NFC'))
        : [];
      if (!forms.pl)
        addForms(
          lexeme,
          'pl',
          ...restored.filter((plural) => counts.definite(plural) >= ATTESTED && !isLemma(plural.replace(/يات$/, 'ية'))),
        );
      continue;
    }
    // المُجْتَمِعُون belongs to the active participle, not to مُجْتَمَع.
    const passiveTwin =
      /^مُ.*َّ?.$/.test(lemma) &&
      lexicon.spelled(lemma).some((other) => /ِّ?.$/.test(other.lemma)) &&
      forms.pl?.includes(FEMININE_PLURAL);
    if (PERSON.test(lemma) && !passiveTwin && seen('ون') && !isLemma(suffixed(lemma, 'ون')))
      addForms(lexeme, 'pl', MASCULINE_PLURAL);
    const person =
      PERSON.test(lemma) &&
      (forms.pl?.includes(MASCULINE_PLURAL) || forms.pl?.some((plural) => /^.ُ.(ّا.|َ.اء|اة)$/.test(plural)));
    if (person && seen(FEMININE)) addForms(lexeme, 'f', FEMININE);
    if (hasUnitNoun(lemma, lexicon)) delete forms.f;
    if (!forms.f && seen(FEMININE_PLURAL) && !isLemma(feminine) && !isLemma(suffixed(lemma, FEMININE_PLURAL)))
      addForms(lexeme, 'pl', FEMININE_PLURAL);
  }
}

/** Marks the nouns that text treats as feminine (هذه الشمس) or, by the same agreement, as plurals of things. */
export function addGender(lexicon: Lexicon, counts: WordCounts): void {
  const plurals = new Set(lexicon.all().flatMap(brokenPlurals).map(letters));
  for (const lexeme of lexicon.all()) {
    const { lemma, pos, root, forms } = lexeme;
    if (pos !== 'noun' || lemma.endsWith(FEMININE)) continue;
    if (letters(lemma).length > 5 && lemma.endsWith(FEMININE_PLURAL) && root !== '' && !root.endsWith('ت')) {
      lexeme.forms = { gen: ['f'], num: ['p'] };
      continue;
    }
    const homographs = lexicon.spelled(lemma).filter(isNominal);
    const isNumber = homographs.some((other) => other.pos.endsWith('_num'));
    const isLesserHomograph = !forms.pl && homographs.some((other) => other.forms.pl);
    // Counts fold the hamza, so إِرْجاء would be credited with هذه الأرجاء.
    if (plurals.has(letters(lemma)) || forms.f || isNumber || isLesserHomograph || lemma.startsWith('إِ')) continue;
    const [masculine, feminine] = [counts.agreeing(lemma, 'm'), counts.agreeing(lemma, 'f')];
    if (feminine >= ATTESTED && feminine > 2 * masculine) {
      if (PLURAL_SHAPE.test(lemma)) addForms(lexeme, 'num', 'p');
      else addForms(lexeme, 'gen', 'f');
    } else if (masculine >= ATTESTED && masculine > 4 * feminine) delete forms.gen;
  }
}
