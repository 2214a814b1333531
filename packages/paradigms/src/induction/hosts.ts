import { formatFeatures, parseFeatures } from '@lahja/core';
import { BOUND } from '../compile/category';
import { alternationOf, cellOf, type Cell } from '../completion/cells';
import { templateOf } from '../completion/template';
import { cliticOn, UNLABELLED, type Form, type Side } from '../tables/forms';
import { Tally } from '../tally';

/** The names by which a cell takes clitics on each side. */
export type Hosts = Record<Side, string>;

/** A word of the corpus, with the cell that it fills and the hosts that it is. */
export interface HostedWord {
  form: Form;
  cell: Cell;
  hosts: Hosts;
}

/** A host seen this often, always with the article, needs it, as a slot of definite nouns does. */
const ALWAYS_FROM = 4;

/** How spelling changes before an enclitic, in every dialect: مدرسته, كتبوها, رماه. */
const BEFORE_ENCLITIC: [RegExp, string][] = [
  [/ة$/, 'ت'],
  [/وا$/, 'و'],
  [/\u064e?ى$/, 'ا'],
];

/** The end of a word as it is spelled before an enclitic. */
export function beforeEnclitic(ending: string): string {
  return BEFORE_ENCLITIC.reduce((text, change) => text.replace(...change), ending);
}

/** The hosts that a cell is: words of one broad part of speech share their clitics, and verbs by aspect. */
export function hostsOf(pos: string, template: string, cell: Cell): Hosts {
  const kind = /^(noun$|noun_[nq]|adj)/.test(pos) ? 'nominal' : pos;
  const name = (...parts: (string | undefined)[]): string => [kind, ...parts].filter(Boolean).join('-');
  if (cell.slot === UNLABELLED) {
    const alternation = cell.bound ? alternationOf(template, cell) : '';
    return { proclitic: `pre-${name('stem')}`, enclitic: `post-${name('stem', alternation)}` };
  }
  const { asp, stt } = parseFeatures(cell.slot);
  return { proclitic: `pre-${name(asp, stt)}`, enclitic: `post-${name(stt)}` };
}

export function withHosts(form: Form): HostedWord {
  const cell = cellOf(form);
  return { form, cell, hosts: hostsOf(form.pos, templateOf(form.lemma), cell) };
}

/** Decides which clitics each cell of a class takes and needs. */
export class Attachment {
  /** The features that a host's proclitic must have. */
  private readonly needs = new Map<string, string>();
  private readonly inUse = new Set<string>();

  constructor(words: readonly HostedWord[]) {
    const proclitics = new Tally();
    for (const { form, hosts } of words) {
      if (form.slot !== UNLABELLED)
        proclitics.add(hosts.proclitic, formatFeatures(cliticOn(form, 'proclitic').features));
      if (form.pieces[0] !== '') this.inUse.add(hosts.proclitic);
      if (form.pieces[4] !== '') this.inUse.add(hosts.enclitic);
    }
    for (const host of proclitics.names) {
      const [[features, count], rival] = proclitics.ranked(host);
      if (rival === undefined && count >= ALWAYS_FROM && features.startsWith('prc0')) this.needs.set(host, features);
    }
  }

  /** A cell's rows of a class, from `slot` to `needs`: two where its spelling changes before an enclitic. */
  rowsOf(cell: Cell, hosts: Hosts): string[][] {
    const row = ({ slot, prefix, stem, suffix }: Cell, ...after: string[]): string[] => [
      slot === UNLABELLED ? '' : slot,
      ...[prefix, stem, suffix].map((piece) => piece.replaceAll(' ', '_')),
      [...(this.inUse.has(hosts.proclitic) ? [hosts.proclitic] : []), ...after].join(),
      this.needs.get(hosts.proclitic) ?? '',
    ];
    if (!this.inUse.has(hosts.enclitic)) return cell.bound ? [] : [row(cell)];
    if (cell.bound) return [row(cell, hosts.enclitic, BOUND)];

    const last = cell.suffix === '' ? 'stem' : 'suffix';
    const changed = beforeEnclitic(cell[last]);
    if (changed === cell[last]) return [row(cell, hosts.enclitic)];
    // With no features, the changed stem is a cell of its own.
    if (cell.slot === UNLABELLED) return [row(cell)];
    return [row(cell), row({ ...cell, [last]: changed }, hosts.enclitic, BOUND)];
  }
}
