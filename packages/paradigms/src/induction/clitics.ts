import { parseFeatures, writeRows } from '@lahja/core';
import { cliticTag } from '../compile/tags';
import type { Side } from '../tables/forms';
import { GRAMMAR_COLUMNS } from '../tables/grammar';
import { Tally } from '../tally';
import { CliticRuns, isConjunction } from './clitic-runs';

/** A run of clitics as one word has it, on a kind of host. */
export interface CliticUse {
  host: string;
  lemma: string;
  form: string;
  features: Record<string, string>;
  /** Whether the word has a clitic on its other side too. */
  flanked: boolean;
}

/** A host with less than this part of its fair share of an affix does not really take it, as verbs do not take ال. */
const STRAY_SHARE = 0.06;

/** A clitic with less than this share of a rival's lemmas is taken for a slip of annotation. */
const SLIP_SHARE = 0.12;

/** A proclitic seen this often and never with an enclitic, as the article is, excludes them. */
const EXCLUSIVE_FROM = 20;

/** The clitics on one side of a corpus's words: those seen, and the combinations that they suggest. */
export class CliticInventory {
  private readonly side: Side;
  private readonly runs: CliticRuns;
  private readonly flanking = new Tally();

  constructor(side: Side, uses: readonly CliticUse[]) {
    this.side = side;
    this.runs = new CliticRuns(side);
    const spellings = new Tally();
    const lemmas = new Map<string, Map<string, Set<string>>>();
    for (const { host, lemma, form, features, flanked } of uses) {
      const id = this.runs.idOf(form, features);
      spellings.add(id, form);
      this.flanking.add(id, String(flanked));
      if (!lemmas.has(id)) lemmas.set(id, new Map());
      lemmas.get(id)!.set(host, (lemmas.get(id)!.get(host) ?? new Set<string>()).add(lemma));
    }
    for (const [id, byHost] of lemmas) {
      const morphs = [{ form: spellings.commonest(id)!, features: parseFeatures(id.split('\t')[1]) }];
      const hosts = new Map([...byHost].map(([host, own]) => [host, own.size]));
      this.runs.clitics.set(id, { morphs, hosts, lemmas: [...hosts.values()].reduce((a, b) => a + b) });
    }
    this.dropSlips();
    const joined = this.runs.divide();
    this.prune(uses);
    this.runs.combine(joined);
  }

  /** Whether a host takes a run of clitics. One with no label that a single lemma shows may be a slip. */
  allows(host: string, form: string, features: Record<string, string>): boolean {
    return this.runs.clitics.get(this.runs.idOf(form, features))?.hosts.has(host) === true;
  }

  rows(): (string | number)[][] {
    const position = this.side === 'proclitic' ? -1 : 1;
    return [...this.runs.clitics]
      .sort(([, a], [, b]) => b.lemmas - a.lemmas)
      .flatMap(([id, clitic]) => {
        const hosts = [...clitic.hosts.keys()];
        const { morphs } = clitic;
        const alone = this.flanking.count(id, 'false') >= EXCLUSIVE_FROM && this.flanking.count(id, 'true') === 0;
        const exclusive = position < 0 && alone && !this.runs.isUnlabelled(morphs[0].features);
        const form = morphs.map((morph) => morph.form.replaceAll(' ', '_')).join('+');
        const tags = morphs.map((morph) => cliticTag(morph.features)).join('+');
        const takenBy = isConjunction(clitic) ? '' : hosts.join();
        return hosts.length === 0
          ? []
          : [[position, form, tags, id.split('\t')[1], takenBy, exclusive ? 'enc0:0' : '']];
      });
  }

  /** Takes from a host each label that is rare beside another for the same letters, and each lone spelling of a frequent label. */
  private dropSlips(): void {
    const labelled = [...this.runs.clitics].filter(([, { morphs }]) => !this.runs.isUnlabelled(morphs[0].features));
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
    for (const { hosts, morphs, lemmas } of this.runs.clitics.values()) {
      if (!this.runs.isUnlabelled(morphs[0].features)) continue;
      if (lemmas === 1 && morphs.length === 1) hosts.clear();
      for (const [host, count] of hosts) {
        if (count / sizes.count('', host) < (STRAY_SHARE * lemmas) / uses.length) hosts.delete(host);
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
