import { formatFeatures, parseFeatures, stripMarks, writeRows } from '@lahja/core';
import { cliticTag } from '../compile/affix-tags';
import { GRAMMAR_COLUMNS } from '../tables/grammar';
import { type Side } from '../tables/forms';
import { UNLABELLED_CLITICS } from '../tables/inventory';
import { Tally } from '../tally';

/** A run of clitics as one word has it, on a kind of host. */
export interface CliticUse {
  host: string;
  lemma: string;
  form: string;
  features: Record<string, string>;
  /** Whether the word has a clitic on its other side too. */
  flanked: boolean;
}

interface Clitic {
  morphs: { form: string; features: Record<string, string> }[];
  /** How many lemmas it was seen with, on each host. Zero where it was only inferred. */
  hosts: Map<string, number>;
  /** The same, over all hosts. */
  lemmas: number;
}

/** A clitic is taken to combine with all others if it was seen outside this share of the frequent ones. */
const PRODUCTIVE_SHARE = 0.3;
const FREQUENT = 3;

/** A host with less than this part of its fair share of an affix does not really take it, as verbs do not take ال. */
const STRAY_SHARE = 0.06;

/** A clitic with less than this share of a rival's lemmas is taken for a slip of annotation. */
const SLIP_SHARE = 0.12;

/** A proclitic seen this often and never with an enclitic, as the article is, excludes them. */
const EXCLUSIVE_FROM = 20;

const lettersOf = (form: string): string => stripMarks(form).replaceAll(' ', '');

/** A conjunction may stand before any word, whatever the corpus happens to show. */
function isConjunction({ morphs }: Clitic): boolean {
  return morphs.length === 1 && Object.keys(morphs[0].features).join() === 'prc2';
}

/** The clitics on one side of a corpus's words: those seen, and the combinations that they suggest. */
export class CliticInventory {
  private readonly side: Side;
  private readonly clitics = new Map<string, Clitic>();
  private readonly flanking = new Tally();

  constructor(side: Side, uses: readonly CliticUse[]) {
    this.side = side;
    const spellings = new Tally();
    const lemmas = new Map<string, Map<string, Set<string>>>();
    for (const { host, lemma, form, features, flanked } of uses) {
      const id = this.idOf(form, features);
      spellings.add(id, form);
      this.flanking.add(id, String(flanked));
      if (!lemmas.has(id)) lemmas.set(id, new Map());
      lemmas.get(id)!.set(host, (lemmas.get(id)!.get(host) ?? new Set<string>()).add(lemma));
    }
    for (const [id, byHost] of lemmas) {
      const morphs = [{ form: spellings.commonest(id)!, features: parseFeatures(id.split('\t')[1]) }];
      const hosts = new Map([...byHost].map(([host, own]) => [host, own.size]));
      this.clitics.set(id, { morphs, hosts, lemmas: [...hosts.values()].reduce((a, b) => a + b) });
    }
    this.dropSlips();
    const joined = this.divide();
    this.prune(uses);
    this.combine(joined);
  }

  /** Whether a host takes a run of clitics. One with no label that a single lemma shows may be a slip. */
  allows(host: string, form: string, features: Record<string, string>): boolean {
    return this.clitics.get(this.idOf(form, features))?.hosts.has(host) === true;
  }

  rows(): (string | number)[][] {
    const position = this.side === 'proclitic' ? -1 : 1;
    return [...this.clitics]
      .sort(([, a], [, b]) => b.lemmas - a.lemmas)
      .flatMap(([id, clitic]) => {
        const hosts = [...clitic.hosts.keys()];
        const { morphs } = clitic;
        const alone = this.flanking.count(id, 'false') >= EXCLUSIVE_FROM && this.flanking.count(id, 'true') === 0;
        const exclusive = position < 0 && alone && !this.isUnlabelled(morphs[0].features);
        const form = morphs.map((morph) => morph.form.replaceAll(' ', '_')).join('+');
        const tags = morphs.map((morph) => cliticTag(morph.features)).join('+');
        return hosts.length === 0
          ? []
          : [
              [
                position,
                form,
                tags,
                id.split('\t')[1],
                isConjunction(clitic) ? '' : hosts.join(),
                exclusive ? 'enc0:0' : '',
              ],
            ];
      });
  }

  private isUnlabelled(features: Record<string, string>): boolean {
    return UNLABELLED_CLITICS[this.side] in features;
  }

  private idOf(form: string, features: Record<string, string>): string {
    const letters = lettersOf(form);
    return `${letters}\t${formatFeatures(this.isUnlabelled(features) ? { [UNLABELLED_CLITICS[this.side]]: letters } : features)}`;
  }

  /** Takes from a host each label that is rare beside another for the same letters, and each lone spelling of a frequent label. */
  private dropSlips(): void {
    const labelled = [...this.clitics].filter(([, { morphs }]) => !this.isUnlabelled(morphs[0].features));
    const most = new Map<string, number>();
    for (const [id, { hosts }] of labelled) {
      for (const [host, count] of hosts) {
        for (const part of id.split('\t'))
          most.set(`${host} ${part}`, Math.max(most.get(`${host} ${part}`) ?? 0, count));
      }
    }
    for (const [id, { hosts }] of labelled) {
      for (const [host, count] of hosts) {
        const [byLetters, byLabel] = id.split('\t').map((part) => most.get(`${host} ${part}`)!);
        if (count < byLetters * SLIP_SHARE || (count === 1 && count < byLabel * SLIP_SHARE)) hosts.delete(host);
      }
    }
  }

  /** Takes each clitic with no label from the hosts that may have it only by a slip or a wrong part of speech. */
  private prune(uses: readonly CliticUse[]): void {
    const sizes = new Tally();
    for (const { host } of uses) sizes.add('', host);
    for (const { hosts, morphs, lemmas } of this.clitics.values()) {
      if (!this.isUnlabelled(morphs[0].features)) continue;
      if (lemmas === 1 && morphs.length === 1) hosts.clear();
      for (const [host, count] of hosts) {
        if (count / sizes.count('', host) < (STRAY_SHARE * lemmas) / uses.length) hosts.delete(host);
      }
    }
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
  private divide(): Map<Clitic, Set<Clitic>> {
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
  private combine(joined: ReadonlyMap<Clitic, Set<Clitic>>): void {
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

export function writeClitics(inventories: readonly CliticInventory[]): string {
  const comment =
    'The runs of clitics before (-1) and after (1) a word, with the hosts that classes.tsv names under "takes".\n' +
    'The features prc and enc hold the letters of an affix that the corpus does not label.';
  return writeRows(
    comment,
    GRAMMAR_COLUMNS.clitics,
    inventories.flatMap((inventory) => inventory.rows()),
  );
}
