import { Cache } from './cache';
import { formatFeatures, isClitic, parseFeatures, type Features } from './features';
import type { AffixTable } from './lexicon/affixes';
import type { Lexicon } from './lexicon/lexicon';

const CACHED_REQUESTS = 4000;

type AffixPair = readonly [prefix: number, suffix: number];

/** The pairs that a request allows, and those of them that fit each category of stem that was asked about. */
interface Allowed {
  readonly all: readonly AffixPair[];
  readonly byCategory: Map<number, readonly AffixPair[]>;
}

/** Finds the prefixes and suffixes of a grammar that go together, and that a request for features does not rule out. */
export class AffixPairs {
  private readonly grammar: Lexicon;
  private readonly prefixes: Map<string, number[]>;
  private readonly suffixes: Map<string, number[]>;
  private readonly allowed = new Cache(CACHED_REQUESTS, (request): Allowed => ({
    all: this.find(parseFeatures(request)),
    byCategory: new Map(),
  }));

  constructor(grammar: Lexicon) {
    this.grammar = grammar;
    this.prefixes = byClitics(grammar.prefixes);
    this.suffixes = byClitics(grammar.suffixes);
  }

  /** Takes the request as `formatFeatures` writes it. */
  around(stemCategory: number, request: string): readonly AffixPair[] {
    const { prefixes, suffixes } = this.grammar;
    const { all, byCategory } = this.allowed.get(request);
    if (!byCategory.has(stemCategory)) {
      byCategory.set(
        stemCategory,
        all.filter((it) => suffixes.fitsStem(it[1], stemCategory) && prefixes.fitsStem(it[0], stemCategory)),
      );
    }
    return byCategory.get(stemCategory)!;
  }

  private find(wanted: Features): AffixPair[] {
    const { grammar } = this;
    const conditions = Object.entries(wanted) as [keyof Features, string][];
    const prefixes = this.prefixes.get(cliticsOf(wanted, 'prc')) ?? [];
    const pairs: AffixPair[] = [];
    for (const suffix of this.suffixes.get(cliticsOf(wanted, 'enc')) ?? []) {
      for (const prefix of prefixes) {
        if (!grammar.prefixFitsSuffix(prefix, suffix)) continue;
        const [before, after] = [grammar.prefixes.featuresOf(prefix), grammar.suffixes.featuresOf(suffix)];
        if (conditions.every(([name, value]) => (before[name] ?? after[name] ?? value) === value))
          pairs.push([prefix, suffix]);
      }
    }
    return pairs;
  }
}

/** The conventionally spelled affixes that have each set of clitics. */
function byClitics(table: AffixTable): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  const groupOf = new Map<Features, number[]>();
  for (let affix = 0; affix < table.size; affix++) {
    if (table.columns.cost[affix] > 0) continue;
    const features = table.featuresOf(affix);
    if (!groupOf.has(features)) {
      const clitics = cliticsOf(features, '');
      if (!groups.has(clitics)) groups.set(clitics, []);
      groupOf.set(features, groups.get(clitics)!);
    }
    groupOf.get(features)!.push(affix);
  }
  return groups;
}

function cliticsOf(features: Features, side: string): string {
  const clitics = Object.entries(features).filter(([name]) => isClitic(name) && name.startsWith(side));
  return formatFeatures(Object.fromEntries(clitics));
}
