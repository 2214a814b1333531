import { contradicts } from './analyzer/typed-marks';
import { cleanWord } from './clean';
import { formatFeatures, isClitic, type Features } from './features';
import type { GenerationFeatures, Generator } from './interfaces';
import type { AffixTable } from './lexicon/affixes';
import { defers, type Lexicon } from './lexicon/lexicon';
import { featuresOf, realize } from './realize';
import { toResultForm, toWorkingForm } from './script';
import type { Analysis } from './types';

/** Of the forms that fit a request, those with these values come first. */
const UNMARKED: Features = { asp: 'p', per: '3', gen: 'm', num: 's', vox: 'a', mod: 'i', stt: 'i', cas: 'n' };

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
  private readonly categories = new Map<Lexicon, Int32Array>();
  private readonly byClitics = new Map<AffixTable, Map<string, number[]>>();

  /** Takes a pack's lexicon, then those of its bases, nearest first. */
  constructor(lexicons: readonly Lexicon[]) {
    this.lexicons = lexicons;
  }

  generate(lemma: string, { pos, ...wanted }: GenerationFeatures): Analysis[] {
    const markedness = ({ features }: Analysis): number =>
      Object.entries(UNMARKED).filter(([name, value]) => (features[name as keyof Features] ?? value) !== value).length;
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
  private find(lemma: string, pos?: string): Entry[] {
    const { letters, marks } = cleanWord(lemma);
    const exact = toResultForm(toWorkingForm(lemma));
    const spelled = this.lexicons
      .flatMap((store) => store.lexemesSpelled(letters).map((index) => ({ store, index, lexeme: store.lexeme(index) })))
      .filter(({ lexeme }) => pos === undefined || lexeme.pos === pos)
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
    const prefixes = this.affixesWith(grammar.prefixes, cliticsOf(wanted, 'prc'));
    const suffixes = this.affixesWith(grammar.suffixes, cliticsOf(wanted, 'enc'));
    const categories = grammar === this.lexicons[0] ? this.categoriesOf(store) : grammar.categoriesOf(store);
    const forms = new Map<string, Analysis>();
    for (let at = store.firstStem(index); store.stems.lexeme[at] === index; at++) {
      const category = categories[store.stems.category[at]];
      if (category < 0 || store.stems.cost[at] > 0) continue;
      const fitting = prefixes.filter((prefix) => grammar.prefixes.fitsStem(prefix, category));
      for (const suffix of suffixes) {
        if (!grammar.suffixes.fitsStem(suffix, category)) continue;
        for (const prefix of fitting) {
          if (!grammar.prefixFitsSuffix(prefix, suffix)) continue;
          const word = {
            prefix: grammar.prefixes.at(prefix),
            stem: store.stem(at),
            suffix: grammar.suffixes.at(suffix),
          };
          const features = featuresOf(word);
          if (!satisfies(features, wanted)) continue;
          const analysis = realize({ ...word, ...GENERATED, dialect: grammar.name });
          forms.set(`${analysis.diac} ${formatFeatures(features)}`, analysis);
        }
      }
    }
    return [...forms.values()];
  }

  private categoriesOf(store: Lexicon): Int32Array {
    if (!this.categories.has(store)) this.categories.set(store, this.lexicons[0].categoriesOf(store));
    return this.categories.get(store)!;
  }

  /** The conventionally spelled affixes that have exactly these clitics. */
  private affixesWith(table: AffixTable, clitics: string): number[] {
    let index = this.byClitics.get(table);
    if (index === undefined) {
      this.byClitics.set(table, (index = new Map()));
      for (let affix = 0; affix < table.size; affix++) {
        if (table.columns.cost[affix] > 0) continue;
        const own = cliticsOf(table.at(affix).features, '');
        if (!index.get(own)?.push(affix)) index.set(own, [affix]);
      }
    }
    return index.get(clitics) ?? [];
  }
}

const GENERATED = {
  letters: '',
  stemStart: 0,
  stemEnd: 0,
  cost: 0,
  source: 'lexicon',
  borrowed: false,
  parts: undefined,
} as const;

function cliticsOf(features: Features, side: string): string {
  const clitics = Object.entries(features).filter(([name]) => isClitic(name) && name.startsWith(side));
  return formatFeatures(Object.fromEntries(clitics));
}

/** A form that leaves a feature open has any value of it, as كَتَبْت has either gender. Only verbs have aspect and voice. */
function satisfies(features: Features, wanted: Features): boolean {
  return Object.entries(wanted).every(([name, value]) => {
    const own = features[name as keyof Features];
    return own === undefined ? name !== 'asp' && name !== 'vox' : own === value;
  });
}
