import { formatFeatures } from '@lahja/core';
import { lettersOf } from '../letters';
import type { Side } from '../tables/forms';
import { UNLABELLED_CLITICS } from '../tables/inventory';

export interface Clitic {
  morphs: { form: string; features: Record<string, string> }[];
  /** How many lemmas it was seen with, on each host. Zero where it was only inferred. */
  hosts: Map<string, number>;
  /** The same, over all hosts. */
  lemmas: number;
}

/** A clitic is taken to combine with all others if it was seen outside this share of the frequent ones. */
const PRODUCTIVE_SHARE = 0.3;
const FREQUENT = 3;

/** A conjunction may stand before any word, whatever the corpus happens to show. */
export function isConjunction({ morphs }: Clitic): boolean {
  return morphs.length === 1 && Object.keys(morphs[0].features).join() === 'prc2';
}

/** The runs of clitics on one side of a stem, which it takes apart into single clitics and puts together in new ways. */
export class CliticRuns {
  /** By `idOf`. */
  readonly clitics = new Map<string, Clitic>();

  constructor(private readonly side: Side) {}

  isUnlabelled(features: Record<string, string>): boolean {
    return UNLABELLED_CLITICS[this.side] in features;
  }

  /** A run's letters, a tab, and its features. */
  idOf(form: string, features: Record<string, string>): string {
    const letters = lettersOf(form);
    return `${letters}\t${formatFeatures(this.isUnlabelled(features) ? { [UNLABELLED_CLITICS[this.side]]: letters } : features)}`;
  }

  /** The morphs of an outer clitic and an inner one together, unless their features clash. */
  private join(outer: Clitic, inner: Clitic): [id: string, morphs: Clitic['morphs']] | undefined {
    const morphs = this.side === 'proclitic' ? [...outer.morphs, ...inner.morphs] : [...inner.morphs, ...outer.morphs];
    const names = morphs.flatMap(({ features }) => Object.keys(features));
    const unlabelled = morphs.filter(({ features }) => this.isUnlabelled(features)).length;
    if (unlabelled > 0 ? unlabelled < morphs.length : new Set(names).size < names.length) return undefined;
    const features = Object.assign({}, ...morphs.map((morph) => morph.features)) as Record<string, string>;
    return [this.idOf(morphs.map(({ form }) => form).join(''), features), morphs];
  }

  /** Splits each run into an outer clitic and an inner one that are both commoner, and counts what each outer one joins. */
  divide(): Map<Clitic, Set<Clitic>> {
    const byLetters = new Map<string, Clitic[]>();
    const lettersIn = (id: string): string => id.split('\t')[0];
    const joined = new Map<Clitic, Set<Clitic>>();
    for (const [id, clitic] of [...this.clitics].sort(([a], [b]) => lettersIn(a).length - lettersIn(b).length)) {
      const letters = lettersIn(id);
      const least = this.isUnlabelled(clitic.morphs[0].features) ? Math.max(clitic.lemmas, FREQUENT) : 1;
      const known = (part: string): Clitic[] => (byLetters.get(part) ?? []).filter((it) => it.lemmas >= least);
      const splits = [...letters].slice(1).flatMap((_, cut) => {
        const sides = [known(letters.slice(0, cut + 1)), known(letters.slice(cut + 1))];
        const [outers, inners] = this.side === 'proclitic' ? sides : sides.reverse();
        return outers.flatMap((outer) =>
          inners.filter((it) => this.join(outer, it)?.[0] === id).map((it) => [outer, it]),
        );
      });
      const [[outer, inner] = []] = splits.sort((a, b) => b[0].lemmas * b[1].lemmas - a[0].lemmas * a[1].lemmas);
      if (outer !== undefined) {
        clitic.morphs = this.join(outer, inner)![1];
        joined.set(outer, (joined.get(outer) ?? new Set<Clitic>()).add(inner));
      }
      byLetters.set(letters, [...(byLetters.get(letters) ?? []), clitic]);
    }
    return joined;
  }

  /** Puts each productive clitic, such as و, outside every other on the hosts that both take. */
  combine(joined: ReadonlyMap<Clitic, Set<Clitic>>): void {
    const seen = [...this.clitics.values()].filter(
      ({ lemmas, morphs }) => lemmas > 1 || !this.isUnlabelled(morphs[0].features),
    );
    const everyHost = new Set(seen.flatMap((it) => [...it.hosts.keys()]));
    for (const outer of seen) {
      const partners = joined.get(outer) ?? new Set();
      const universal = isConjunction(outer);
      if (partners.size < 2 && !universal) continue;
      const isFree = ({ morphs }: Clitic): boolean => morphs.every(({ form }) => form !== outer.morphs[0].form);
      const joinable = seen.filter((it) => isFree(it) && this.join(outer, it) !== undefined);
      for (const host of universal ? everyHost : outer.hosts.keys()) {
        const inners = joinable.filter(({ hosts }) => hosts.get(host)! > 0);
        const frequent = inners.filter(({ lemmas }) => lemmas >= FREQUENT);
        const shown = frequent.filter((it) => partners.has(it)).length;
        if (!universal && shown < Math.max(2, frequent.length * PRODUCTIVE_SHARE)) continue;
        for (const inner of inners) {
          const [id, morphs] = this.join(outer, inner)!;
          const { hosts = new Map<string, number>(), lemmas = 0 } = this.clitics.get(id) ?? {};
          this.clitics.set(id, { morphs, hosts: hosts.set(host, hosts.get(host) ?? 0), lemmas });
        }
      }
    }
  }
}
