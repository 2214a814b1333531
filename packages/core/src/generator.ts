import { AffixPairs } from './affix-pairs';
import type { Candidate } from './analyzer/candidate';
import { contradicts } from './analyzer/typed-marks';
import { Cache } from './cache';
import { cleanWord } from './clean';
import { formatFeatures, parseFeatures, type Features } from './features';
import type { GenerationFeatures, Generator } from './interfaces';
import { defers, type Lexicon } from './lexicon/lexicon';
import { realize } from './realize';
import { toResultForm, toWorkingForm } from './script';
import type { Analysis } from './types';

/** Of the forms that fit a request, those with these values come first. */
const UNMARKED = Object.entries(parseFeatures('asp:p per:3 gen:m num:s vox:a mod:i stt:i cas:n')) as Condition[];

const CACHED_LEMMAS = 4000;

/** Every dialect has the standard grammar under it, so they share its pairs. */
const pairsOf = new WeakMap<Lexicon, AffixPairs>();

type Condition = [name: keyof Features, value: string];
type Word = Pick<Candidate, 'prefix' | 'stem' | 'suffix'>;

interface Entry {
  store: Lexicon;
  index: number;
}

/**
 * Generates words from the tables that the analyzer reads.
 *
 * @example
 * new LexiconGenerator([egy, msa]).generate('كَتَب', { asp: 'i', per: '1', num: 'p', prc1: 'bi_prog' }); // بِنِكْتِب
 */
export class LexiconGenerator implements Generator {
  private readonly lexicons: readonly Lexicon[];
  private readonly named = new Cache(CACHED_LEMMAS, (key) =>
    this.search(key.slice(key.indexOf(' ') + 1), key.split(' ')[0]),
  );

  /** Takes a pack's lexicon, then those of its bases, nearest first. */
  constructor(lexicons: readonly Lexicon[]) {
    this.lexicons = lexicons;
  }

  generate(lemma: string, { pos, ...wanted }: GenerationFeatures): Analysis[] {
    const markedness = ({ features }: Analysis): number =>
      UNMARKED.reduce((marks, [name, value]) => marks + Number((features[name] ?? value) !== value), 0);
    return this.find(lemma, pos).flatMap((entry) =>
      this.forms(entry, wanted).sort((a, b) => markedness(a) - markedness(b)),
    );
  }

  paradigm(lemma: string): Analysis[] {
    return this.find(lemma).flatMap((entry) => this.forms(entry, {}));
  }

  lookup(lemma: string): Analysis[] {
    return this.find(lemma).flatMap((entry) => {
      const { lemma: exact, pos } = entry.store.lexeme(entry.index);
      return this.generate(exact, { pos }).slice(0, 1);
    });
  }

  /** The lexemes that a lemma may name: those spelled exactly so, else all that its letters and marks allow. */
  private find(lemma: string, pos = ''): Entry[] {
    return this.named.get(`${pos} ${lemma}`);
  }

  private search(lemma: string, pos: string): Entry[] {
    const { letters, marks } = cleanWord(lemma);
    const exact = toResultForm(toWorkingForm(lemma));
    const spelled = this.lexicons
      .flatMap((store) => store.lexemesSpelled(letters).map((index) => ({ store, index, lexeme: store.lexeme(index) })))
      .filter(({ lexeme }) => pos === '' || lexeme.pos === pos)
      .filter(
        ({ store, lexeme }, _, all) =>
          !defers(store) || !all.some((it) => it.store !== store && it.lexeme.lemma === lexeme.lemma),
      );
    const named = spelled.filter(({ lexeme }) => marks !== undefined && [exact, lemma].includes(lexeme.lemma));
    const allowed =
      named.length > 0 ? named : spelled.filter((it) => !marks || !contradicts(letters, marks, it.lexeme.lemma));
    // A base's lemma leads to the pack's own version of the word, where it has one.
    const nearest = allowed.map(
      (entry) =>
        spelled.find(
          (it) => it.store !== entry.store && it.lexeme.replaces === entry.lexeme.hash && this.isNearer(it, entry),
        ) ?? entry,
    );
    return [...new Set(nearest)].sort((a, b) => Number(b.lexeme.written) - Number(a.lexeme.written));
  }

  private isNearer(a: Entry, b: Entry): boolean {
    return this.lexicons.indexOf(a.store) < this.lexicons.indexOf(b.store);
  }

  /** The forms from the nearest grammar that has any. */
  private forms(entry: Entry, wanted: Features): Analysis[] {
    const reach = entry.store.meta.layering?.lends ? undefined : this.lexicons.indexOf(entry.store) + 1;
    for (const grammar of this.lexicons.slice(0, reach).sort((a, b) => Number(defers(a)) - Number(defers(b)))) {
      const forms = this.inflect(grammar, entry, wanted);
      if (forms.length > 0) return forms;
    }
    return [];
  }

  private inflect(grammar: Lexicon, { store, index }: Entry, wanted: Features): Analysis[] {
    if (!pairsOf.has(grammar)) pairsOf.set(grammar, new AffixPairs(grammar));
    const pairs = pairsOf.get(grammar)!;
    const request = formatFeatures(wanted);
    const conditions = Object.entries(wanted) as Condition[];
    const categories = grammar.categoriesOf(store);
    // A word's own plurals come before those that a suffix makes: مَدارِس, then مَدْرَسات.
    const forms: Analysis[] = [];
    const soundPlurals: Analysis[] = [];
    for (let at = store.firstStem(index); store.stems.lexeme[at] === index; at++) {
      const category = categories[store.stems.category[at]];
      if (category < 0 || store.stems.cost[at] > 0) continue;
      for (const [prefix, suffix] of pairs.around(category, request)) {
        const word = { prefix: grammar.prefixes.at(prefix), stem: store.stem(at), suffix: grammar.suffixes.at(suffix) };
        if (!satisfies(word, conditions)) continue;
        const isSoundPlural = word.stem.features.num === 's' && word.suffix.features.num === 'p';
        (isSoundPlural ? soundPlurals : forms).push(realize(generated(word, grammar.name)));
      }
    }
    const keyed = [...forms, ...soundPlurals].map((it) => [`${it.diac} ${formatFeatures(it.features)}`, it] as const);
    return [...new Map(keyed).values()];
  }
}

function generated({ prefix, stem, suffix }: Word, dialect: string): Candidate {
  return {
    prefix,
    stem,
    suffix,
    letters: '',
    stemStart: 0,
    stemEnd: 0,
    cost: 0,
    source: 'lexicon',
    dialect,
    borrowed: false,
    parts: undefined,
    analysis: undefined,
  };
}

/** A form that leaves a feature open has any value of it, as كَتَبْت has either gender. Only verbs have aspect and voice. */
function satisfies({ prefix, stem, suffix }: Word, conditions: readonly Condition[]): boolean {
  return conditions.every(([name, value]) => {
    const own = prefix.features[name] ?? suffix.features[name] ?? stem.features[name];
    return own === undefined ? name !== 'asp' && name !== 'vox' : own === value;
  });
}
