import {
  compileJoins,
  formatFeatures,
  type AffixEntry,
  type Features,
  type Join,
  type LexiconTables,
  type Morph,
} from '@lahja/core';
import type { Grammar, Need, Slot } from '../tables/grammar';
import { BOUND, type Category } from './category';
import { concat, EMPTY, sequences, type Chain } from './chains';
import { joinPrefix, joinSuffix, spellingsOf } from './joining';

export type AffixTables = Pick<LexiconTables, 'prefixes' | 'suffixes' | 'prefixStem' | 'stemSuffix' | 'prefixSuffix'>;

/** All of a chain that the other side of the word can depend on. */
interface Agreement {
  /** The slot's inflectional prefix: it and the slot's suffix occur only together. */
  circumfix: string;
  features: Features;
  needs: Need[];
}

interface Joined {
  morphs: Morph[];
  features: Features;
  agreement: string;
  stemCategories: Set<string>;
}

/** Builds every prefix and suffix that stems of these categories take, with the three compatibility tables. */
export function compileAffixes(grammar: Grammar, categories: ReadonlyMap<string, readonly Category[]>): AffixTables {
  const builder = new AffixBuilder(grammar);
  for (const [name, parts] of categories) for (const part of parts) builder.addCategory(name, part);
  return builder.tables();
}

class AffixBuilder {
  private readonly grammar: Grammar;
  private readonly joins: Join[];
  /** The conditions that prefixes set on suffixes, and suffixes on prefixes. */
  private readonly crossNeeds: Need[];
  private readonly agreements = new Map<string, Agreement>();
  private readonly prefixes = new Map<string, Joined>();
  private readonly suffixes = new Map<string, Joined>();
  private readonly byParadigm = new Map<string, Joined[]>();
  private readonly agreeing = new Map<string, boolean>();

  constructor(grammar: Grammar) {
    this.grammar = grammar;
    this.joins = compileJoins(grammar.joins);
    const crossing = (needs: Need[], isPrefix: boolean): Need[] => needs.filter((it) => isOnPrefix(it) !== isPrefix);
    const needs = [
      ...grammar.clitics.flatMap((clitic) => crossing(clitic.needs, clitic.position < 0)),
      ...[...grammar.paradigms.values()].flat().flatMap((slot) => crossing(slot.needs, false)),
    ];
    this.crossNeeds = [...new Map(needs.map((need) => [JSON.stringify(need), need])).values()];
  }

  addCategory(name: string, { paradigms, takes, ending }: Category): void {
    for (const paradigm of paradigms) {
      const id = `${paradigm}|${takes}|${ending}`;
      if (!this.byParadigm.has(id)) this.byParadigm.set(id, this.affixesOf(paradigm, takes, ending));
      for (const affix of this.byParadigm.get(id)!) affix.stemCategories.add(name);
    }
  }

  tables(): AffixTables {
    const [prefixes, suffixes] = [this.prefixes, this.suffixes].map((side) => this.entries(side));
    return {
      prefixes: prefixes.entries,
      suffixes: suffixes.entries,
      prefixStem: prefixes.categories.flatMap(([name, it]) => [...it.stemCategories].map((stem) => pair(name, stem))),
      stemSuffix: suffixes.categories.flatMap(([name, it]) => [...it.stemCategories].map((stem) => pair(stem, name))),
      prefixSuffix: prefixes.categories.flatMap(([left, prefix]) =>
        suffixes.categories.filter(([, suffix]) => this.agree(prefix, suffix)).map(([right]) => pair(left, right)),
      ),
    };
  }

  private affixesOf(paradigm: string, takes: string[], ending: string): Joined[] {
    const clitics = this.grammar.clitics.filter(({ hosts }) => !hosts.length || hosts.some((it) => takes.includes(it)));
    const proclitics = sequences(clitics.filter(({ position }) => position < 0));
    const enclitics = sequences(clitics.filter(({ position }) => position > 0)).slice(takes.includes(BOUND) ? 1 : 0);
    const prefixesByCircumfix = new Map<string, Joined[]>();
    const used = new Set<Joined>();
    for (const slot of this.slotsOf(paradigm)) {
      const circumfix = spell(slot.prefix);
      if (!prefixesByCircumfix.has(circumfix)) {
        const chains = proclitics.map((chain) => concat(chain, { ...EMPTY, morphs: slot.prefix }));
        const joined = chains.flatMap((it) => this.join(it, circumfix, undefined) ?? []);
        prefixesByCircumfix.set(circumfix, joined);
      }
      const inflection = { morphs: slot.suffix, features: slot.features, needs: slot.needs };
      const prefixes = prefixesByCircumfix.get(circumfix)!;
      const partnered = new Map<string, boolean>();
      for (const chain of enclitics) {
        const suffix = this.join(concat(inflection, chain), circumfix, ending);
        if (suffix === undefined) continue;
        if (!partnered.has(suffix.agreement)) {
          const partners = prefixes.filter((prefix) => this.agree(prefix, suffix));
          partners.forEach((prefix) => used.add(prefix));
          partnered.set(suffix.agreement, partners.length > 0);
        }
        if (partnered.get(suffix.agreement)) used.add(suffix);
      }
    }
    return [...used];
  }

  private slotsOf(paradigm: string): Slot[] {
    return (this.grammar.paradigms.get(paradigm) ?? []).flatMap((slot) =>
      slot.then === ''
        ? [slot]
        : this.slotsOf(slot.then).map((next) => ({
            prefix: [...next.prefix, ...slot.prefix],
            suffix: [...slot.suffix, ...next.suffix],
            features: { ...slot.features, ...next.features },
            needs: [...slot.needs, ...next.needs],
            then: '',
          })),
    );
  }

  /** Makes a chain an affix, unless it breaks one of its own conditions. A prefix has no `ending`. */
  private join(chain: Chain, circumfix: string, ending: string | undefined): Joined | undefined {
    const isPrefix = ending === undefined;
    const isOwn = (need: Need): boolean => isOnPrefix(need) === isPrefix;
    if (!chain.needs.filter(isOwn).every((need) => meets(chain.features, need))) return undefined;

    const needs = chain.needs.filter((need) => !isOwn(need));
    const met = this.crossNeeds.map((need) => Number(meets(chain.features, need))).join('');
    const agreement = `${circumfix} ${met} ${JSON.stringify(needs)}`;
    this.agreements.set(agreement, { circumfix, features: chain.features, needs });

    const morphs = isPrefix ? joinPrefix(chain.morphs, this.joins) : joinSuffix(ending, chain.morphs, this.joins);
    const side = isPrefix ? this.prefixes : this.suffixes;
    const id = `${spell(morphs)}\t${formatFeatures(chain.features)}\t${agreement}`;
    if (!side.has(id)) side.set(id, { morphs, features: chain.features, agreement, stemCategories: new Set() });
    return side.get(id);
  }

  private agree(prefix: Joined, suffix: Joined): boolean {
    const id = prefix.agreement + suffix.agreement;
    if (!this.agreeing.has(id)) {
      const [left, right] = [this.agreements.get(prefix.agreement)!, this.agreements.get(suffix.agreement)!];
      const fits =
        left.circumfix === right.circumfix &&
        left.needs.every((need) => meets(right.features, need)) &&
        right.needs.every((need) => meets(left.features, need));
      this.agreeing.set(id, fits);
    }
    return this.agreeing.get(id)!;
  }

  /** Affixes that agree alike and fit the same stems share a category. */
  private entries(side: Map<string, Joined>): { entries: AffixEntry[]; categories: [string, Joined][] } {
    const categories = new Map<string, [string, Joined]>();
    const entries = [...side.values()].flatMap((affix) => {
      if (affix.stemCategories.size === 0) return [];
      const id = `${affix.agreement}${[...affix.stemCategories].join(' ')}`;
      if (!categories.has(id)) categories.set(id, [String(categories.size), affix]);
      const { morphs, features } = affix;
      const [category] = categories.get(id)!;
      return spellingsOf(morphs, this.grammar.variants).map((spelling) => ({
        ...spelling,
        morphs,
        features,
        category,
      }));
    });
    return { entries, categories: [...categories.values()] };
  }
}

function isOnPrefix({ feature }: Need): boolean {
  return feature.startsWith('prc');
}

function meets(features: Features, { feature, values, negated }: Need): boolean {
  const value = features[feature as keyof Features];
  return (values.includes(value ?? '0') || (value !== undefined && values.includes('*'))) !== negated;
}

function spell(morphs: readonly Morph[]): string {
  return morphs.map(({ form, tag }) => `${form}/${tag}`).join('+');
}

function pair(a: string, b: string): [string, string] {
  return [a, b];
}
