import { applyJoins, groupBy, STEM_ENDING, WORD_START, type Affix, type Lexicon, type Morph } from '@lahja/core';
import { lookupKey, type CategoryPair } from './database';

type Side = 'prefixes' | 'suffixes';

/** A stem as it is beside some of its affixes. */
export interface FlatStem {
  key: string;
  form: string;
  category: string;
}

/** An affix as it is beside some of its stems. */
export interface FlatAffix extends Pick<Affix, 'morphs' | 'keys' | 'features'> {
  category: string;
}

/** The affixes that put the same morph beside the stem, and so join it alike. */
interface Edge {
  /** That morph. An empty suffix has none. */
  morph: Morph | undefined;
  key: string;
  joins: Affix['joins'];
  /** The affixes' indexes, by their category. */
  members: Map<number, number[]>;
  /** A number for each form that the morph has taken. */
  outcomes: Map<string, number>;
}

/** A stem beside some edges, whose morphs then have these outcomes. */
interface Joined extends Omit<FlatStem, 'category'> {
  outcomes: number[];
}

/**
 * Applies one grammar's join rules ahead of time, since ALMOR only concatenates: رَمَى becomes the stems رَمَى, رَمَي
 * and رَم, each in a category that takes the affixes that it has that form with.
 */
export class Flattener {
  readonly prefixStem: CategoryPair[] = [];
  readonly stemSuffix: CategoryPair[] = [];
  private readonly grammar: Lexicon;
  private readonly name: string;
  private readonly edges: Record<Side, Edge[]>;
  private readonly fitting = new Map<string, Edge[]>();
  private readonly outcomes: { edge: Edge; form: string }[] = [];
  private readonly stemCategories = new Map<string, string>();
  /** The affix categories in use: each is one outcome's affixes of one of the grammar's categories. */
  private readonly used = {
    prefixes: new Map<string, [number, number]>(),
    suffixes: new Map<string, [number, number]>(),
  };
  private readonly sharedLetters: Set<string>;

  /** `name` keeps this grammar's categories apart from those of the others in a database. */
  constructor(grammar: Lexicon, name: string) {
    this.grammar = grammar;
    this.name = name;
    this.edges = { prefixes: edgesOf(grammar, 'prefixes'), suffixes: edgesOf(grammar, 'suffixes') };
    this.sharedLetters = new Set(
      grammar.meta.spellings.flatMap(({ where, typed }) => (where === 'join' ? [typed] : [])),
    );
  }

  /** Every form of a stem of one of the grammar's categories. */
  flatten(key: string, { form, tag }: Morph, category: number): FlatStem[] {
    return this.join({ key, form }, tag, category, 'suffixes').flatMap((ended) =>
      this.join(ended, tag, category, 'prefixes').map((begun) => ({
        key: begun.key,
        form: begun.form,
        category: this.stemCategory(category, begun.outcomes, ended.outcomes),
      })),
    );
  }

  /** The affixes that the stems flattened so far take. */
  *affixes(side: Side): Iterable<FlatAffix> {
    for (const [category, [outcome, own]] of this.used[side]) {
      const { edge, form } = this.outcomes[outcome];
      for (const index of edge.members.get(own)!) {
        const { morphs, keys, features } = this.grammar[side].at(index);
        const beside = side === 'prefixes' ? morphs.length - 1 : 0;
        yield { morphs: morphs.map((it, at) => (at === beside ? { ...it, form } : it)), keys, features, category };
      }
    }
  }

  *prefixSuffix(): Iterable<CategoryPair> {
    for (const [prefix, [, before]] of this.used.prefixes) {
      for (const [suffix, [, after]] of this.used.suffixes) {
        if (this.grammar.affixesAgree(before, after)) yield [prefix, suffix];
      }
    }
  }

  private join({ key, form }: Omit<FlatStem, 'category'>, tag: string, category: number, side: Side): Joined[] {
    const stem = { form, tag };
    const results: Joined[] = [];
    const add = (key: string, form: string, outcome: number): void => {
      const known = results.find((it) => it.form === form && it.key === key);
      if (known === undefined) results.push({ key, form, outcomes: [outcome] });
      else known.outcomes.push(outcome);
    };
    const before = side === 'prefixes';
    for (const edge of this.edgesFitting(side, category)) {
      const { joins, morph = before ? WORD_START : { form: '', tag: STEM_ENDING } } = edge;
      const [joined, beside] = before ? applyJoins(joins, morph, stem).reverse() : applyJoins(joins, stem, morph);
      const outcome = this.outcomeOf(edge, edge.morph === undefined ? '' : beside.form);
      add(key, joined.form, outcome);
      // A letter that both sides have may be written once: سَكَتُّ, "I fell silent".
      const letter = before ? key[0] : key.at(-1)!;
      const shares = key.length > 1 && letter === edge.key.at(before ? -1 : 0) && this.sharedLetters.has(letter);
      if (shares && lookupKey(joined.form + beside.form).length < lookupKey(form + morph.form).length) {
        add(before ? key.slice(1) : key.slice(0, -1), joined.form, outcome);
      }
    }
    return results;
  }

  private outcomeOf(edge: Edge, form: string): number {
    if (!edge.outcomes.has(form)) edge.outcomes.set(form, this.outcomes.push({ edge, form }) - 1);
    return edge.outcomes.get(form)!;
  }

  private edgesFitting(side: Side, category: number): Edge[] {
    const id = side + category;
    if (!this.fitting.has(id)) {
      this.fitting.set(
        id,
        this.edges[side].filter((edge) => this.categoriesFitting(side, edge, category).length > 0),
      );
    }
    return this.fitting.get(id)!;
  }

  private categoriesFitting(side: Side, { members }: Edge, category: number): number[] {
    return [...members].flatMap(([own, [index]]) => (this.grammar[side].fitsStem(index, category) ? [own] : []));
  }

  private stemCategory(category: number, before: readonly number[], after: readonly number[]): string {
    const signature = `${category} ${before.join()} ${after.join()}`;
    if (!this.stemCategories.has(signature)) {
      const name = `${this.name}B${this.stemCategories.size}`;
      this.stemCategories.set(signature, name);
      for (const prefix of this.claim('prefixes', before, category)) this.prefixStem.push([prefix, name]);
      for (const suffix of this.claim('suffixes', after, category)) this.stemSuffix.push([name, suffix]);
    }
    return this.stemCategories.get(signature)!;
  }

  private claim(side: Side, outcomes: readonly number[], category: number): string[] {
    return outcomes.flatMap((outcome) =>
      this.categoriesFitting(side, this.outcomes[outcome].edge, category).map((own) => {
        const name = `${this.name}${side === 'prefixes' ? 'A' : 'C'}${own}.${outcome}`;
        this.used[side].set(name, [outcome, own]);
        return name;
      }),
    );
  }
}

function edgesOf(grammar: Lexicon, side: Side): Edge[] {
  const table = grammar[side];
  const place = side === 'prefixes' ? -1 : 0;
  const indexes = Array.from({ length: table.size }, (_, index) => index);
  const keyOf = ({ keys }: Affix): string => keys.join('').at(place) ?? '';
  const alike = groupBy(indexes, (index) => JSON.stringify([table.at(index).morphs.at(place), keyOf(table.at(index))]));
  return [...alike.values()].map((own) => {
    const affix = table.at(own[0]);
    const byCategory = groupBy(own, (index) => String(table.columns.category[index]));
    const members = new Map([...byCategory].map(([category, members]) => [Number(category), members]));
    return { morph: affix.morphs.at(place), key: keyOf(affix), joins: affix.joins, members, outcomes: new Map() };
  });
}
