import { formatFeatures, groupBy, type AffixEntry, type LexiconTables, type SpellingRule } from '@lahja/core';
import type { AlmorDatabase, AlmorEntry, CategoryPair, Pairs } from './database';
import { featuresAfter, maskOf, Merging } from './merging';
import { ALMOR_JOINS, morphsOf } from './morphs';

/** CAMeL Tools folds these letters before it looks a word up, so each costs nothing. */
const FOLDS: SpellingRule[] = ['أا', 'إا', 'آا', 'ىي', 'ةه'].map(([typed, conventional]) => ({
  typed,
  conventional,
  where: 'any',
  cost: 0,
}));

/** Affixes of one ALMOR category and one mask, as they are for stems of one mode. */
interface Group {
  name: string;
  category: string;
  mask: Pairs;
  entries: AffixEntry[];
}

interface Affixes {
  prefixes: Group[];
  /** Each with the prefixes that it goes with. */
  suffixes: (Group & { prefixes: Group[] })[];
}

/** A stem as some of its affixes leave it. */
interface StemCopy {
  pos: string;
  features: Pairs;
  category: string;
}

function allows(pairs: readonly CategoryPair[]): (left: string, right: string) => boolean {
  const allowed = new Set(pairs.map((pair) => pair.join(' ')));
  return (left, right) => allowed.has(`${left} ${right}`);
}

/** Splits categories until each word's features are its stem's, its suffix's and its prefix's laid over each other. */
export class Converter {
  readonly tables: LexiconTables = {
    lexemes: [],
    guesses: [],
    prefixes: [],
    suffixes: [],
    prefixStem: [],
    stemSuffix: [],
    prefixSuffix: [],
    spellings: FOLDS,
    joins: ALMOR_JOINS,
  };
  private readonly database: AlmorDatabase;
  private readonly merging: Merging;
  private readonly fits: Record<'prefixStem' | 'stemSuffix' | 'prefixSuffix', ReturnType<typeof allows>>;
  private readonly byMode = new Map<string, Affixes>();
  private readonly copies = new Map<string, StemCopy[]>();
  private readonly stemCategories = new Map<string, string>();
  private groups = 0;

  constructor(database: AlmorDatabase) {
    const { prefixStem, stemSuffix, prefixSuffix } = database;
    this.database = database;
    this.merging = new Merging(database);
    this.fits = { prefixStem: allows(prefixStem), stemSuffix: allows(stemSuffix), prefixSuffix: allows(prefixSuffix) };
  }

  copiesOf({ category, pairs }: AlmorEntry): StemCopy[] {
    const mode = this.merging.modeOf(pairs);
    const claims = this.merging.claims(pairs, mode);
    const kind = `${category}\t${mode}\t${Object.entries(claims).join(' ')}`;
    if (!this.copies.has(kind)) this.copies.set(kind, this.copy(category, claims, this.affixesFor(mode)));
    return this.copies.get(kind)!;
  }

  private copy(category: string, claims: Pairs, affixes: Affixes): StemCopy[] {
    const outcome = (...masks: Pairs[]): Omit<StemCopy, 'category'> => ({
      pos: masks.reduce((pos, mask) => mask.pos ?? pos, claims.pos),
      features: featuresAfter(claims, ...masks),
    });
    const nameOf = ({ pos, features }: ReturnType<typeof outcome>): string => `${pos} ${formatFeatures(features)}`;
    const prefixes = affixes.prefixes.filter((it) => this.fits.prefixStem(it.category, category));
    const suffixes = affixes.suffixes.filter((it) => this.fits.stemSuffix(category, it.category));
    return [...groupBy(suffixes, ({ mask }) => nameOf(outcome(mask))).values()].flatMap((after) => {
      const usable = prefixes.filter((prefix) => after.some((suffix) => suffix.prefixes.includes(prefix)));
      return [...groupBy(usable, ({ mask }) => nameOf(outcome(after[0].mask, mask))).values()].map((before) => ({
        ...outcome(after[0].mask, before[0].mask),
        category: this.stemCategory(before, after),
      }));
    });
  }

  /** Stems that take the same affixes share a category. */
  private stemCategory(prefixes: readonly Group[], suffixes: readonly Group[]): string {
    const signature = [...prefixes, ...suffixes].map(({ name }) => name).join(' ');
    if (!this.stemCategories.has(signature)) {
      const category = `almor.${this.stemCategories.size}`;
      this.stemCategories.set(signature, category);
      for (const { name } of prefixes) this.tables.prefixStem.push([name, category]);
      for (const { name } of suffixes) this.tables.stemSuffix.push([category, name]);
    }
    return this.stemCategories.get(signature)!;
  }

  private affixesFor(mode: string): Affixes {
    if (this.byMode.has(mode)) return this.byMode.get(mode)!;
    const { database, tables } = this;
    const claimsOf = ({ pairs }: AlmorEntry): Pairs => this.merging.claims(pairs, mode);
    const alike = (entries: readonly AlmorEntry[]): AlmorEntry[][] => [
      ...groupBy(entries, (it) => `${it.category} ${formatFeatures(maskOf(claimsOf(it)))}`).values(),
    ];
    const groupOf = (entries: AlmorEntry[], side: 'prefix' | 'suffix', over: Pairs = {}): Group => {
      const name = String(this.groups++);
      return {
        name,
        category: entries[0].category,
        mask: maskOf(claimsOf(entries[0])),
        entries: entries.map((it) => ({
          ...morphsOf(it, side),
          category: name,
          features: featuresAfter(claimsOf(it), over),
          cost: 0,
        })),
      };
    };
    const prefixes = alike(database.prefixes).map((entries) => groupOf(entries, 'prefix'));
    const suffixes = alike(database.suffixes).flatMap((entries) => {
      const fitting = prefixes.filter(({ category }) => this.fits.prefixSuffix(category, entries[0].category));
      const claims = entries.map(claimsOf);
      const byEffect = groupBy(fitting, ({ mask }) =>
        claims.map((it) => formatFeatures(featuresAfter(it, mask))).join(),
      );
      return [...byEffect.values()].map((own) => ({ ...groupOf(entries, 'suffix', own[0].mask), prefixes: own }));
    });
    tables.prefixes.push(...prefixes.flatMap(({ entries }) => entries));
    for (const suffix of suffixes) {
      tables.suffixes.push(...suffix.entries);
      for (const { name } of suffix.prefixes) tables.prefixSuffix.push([name, suffix.name]);
    }
    this.byMode.set(mode, { prefixes, suffixes });
    return { prefixes, suffixes };
  }
}
