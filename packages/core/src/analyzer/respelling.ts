import { COST_UNIT } from '../lexicon/layout';
import type { SpellingRule } from '../lexicon/tables';
import { childOf, type Trie } from '../lexicon/trie';

const UNREACHED = 1_000_000;

type Region = 'prefix' | 'stem' | 'suffix';

interface Rewrite {
  typed: number[];
  conventional: number[];
  cost: number;
  atStart: boolean;
  atEnd: boolean;
  final: boolean;
}

/** The trie nodes that a walk reached, as triples: the node, how many letters it took, and the cost in tenths. */
export class Matches {
  data: Int32Array = new Int32Array(192);
  length = 0;
  /** The most letters that a match took. */
  longest = -1;
  private readonly leastCosts: number[] = [];

  clear(): void {
    this.length = 0;
    this.longest = -1;
  }

  /** The cost of the cheapest match that took so many letters. */
  leastCost(taken: number): number {
    return taken > this.longest ? UNREACHED : this.leastCosts[taken];
  }

  add(node: number, taken: number, cost: number): void {
    while (this.longest < taken) this.leastCosts[++this.longest] = UNREACHED;
    if (cost < this.leastCosts[taken]) this.leastCosts[taken] = cost;
    for (let at = 0; at < this.length; at += 3) {
      if (this.data[at] !== node || this.data[at + 1] !== taken) continue;
      this.data[at + 2] = Math.min(this.data[at + 2], cost);
      return;
    }
    if (this.length === this.data.length) this.data = Int32Array.from([...this.data, ...this.data]);
    this.data[this.length++] = node;
    this.data[this.length++] = taken;
    this.data[this.length++] = cost;
  }
}

/** Walks a trie along typed letters, branching wherever a spelling rule offers a conventional spelling for them. */
export class Respeller {
  private readonly rewrites: (Rewrite[] | undefined)[] = new Array(256);
  /** Rules for letters that were left out, which apply wherever the walk stands. */
  private readonly insertions: Rewrite[] = [];
  private readonly leastInsertion: number;
  private readonly backward: boolean;
  private trie!: Trie;
  private word = '';
  private origin = 0;
  private budget = 0;
  private matches!: Matches;

  constructor(rules: readonly SpellingRule[], region: Region) {
    this.backward = region === 'suffix';
    const codes = (text: string): number[] => {
      const units = Array.from(text, (letter) => letter.charCodeAt(0));
      return this.backward ? units.reverse() : units;
    };
    for (const { typed, conventional, where, cost } of [...rules].sort((a, b) => a.cost - b.cost)) {
      const applies = where === 'any' || where.startsWith(region) || (where === 'final' && region !== 'prefix');
      if (!applies) continue;
      (typed === '' ? this.insertions : (this.rewrites[codes(typed)[0] & 0xff] ??= [])).push({
        typed: codes(typed),
        conventional: codes(conventional),
        cost: Math.round(cost * COST_UNIT),
        atStart: where === 'stem-start' || (where === 'final' && this.backward),
        atEnd: where === 'stem-end',
        final: where === 'final' && !this.backward,
      });
    }
    this.leastInsertion = this.insertions[0]?.cost ?? UNREACHED;
  }

  /** Fills `matches` with the entries that begin at `start`, or for suffixes, that end the word. */
  walk(trie: Trie, word: string, start: number, budget: number, matches: Matches): void {
    this.trie = trie;
    this.word = word;
    this.origin = start;
    this.budget = budget;
    this.matches = matches;
    matches.clear();
    this.follow(0, start, 0);
  }

  private letterAt(at: number): number {
    return this.word.charCodeAt(this.backward ? this.word.length - 1 - at : at);
  }

  private follow(node: number, at: number, cost: number): void {
    for (; node >= 0; node = childOf(this.trie, node, this.letterAt(at++))) {
      this.record(node, at, cost);
      if (at === this.word.length) return;
      const rewrites = this.rewrites[this.letterAt(at) & 0xff];
      if (rewrites !== undefined) this.branchAll(rewrites, node, at, cost);
      if (cost + this.leastInsertion <= this.budget) this.branchAll(this.insertions, node, at, cost);
    }
  }

  private branchAll(rewrites: Rewrite[], node: number, at: number, cost: number): void {
    for (let index = 0; index < rewrites.length && cost + rewrites[index].cost <= this.budget; index++) {
      this.branch(rewrites[index], node, at, cost);
    }
  }

  private branch(rewrite: Rewrite, node: number, at: number, cost: number): void {
    const { typed, conventional } = rewrite;
    const end = at + typed.length;
    if (rewrite.atStart && at !== this.origin) return;
    if (rewrite.final ? end !== this.word.length : end > this.word.length) return;
    for (let index = 0; index < typed.length; index++) if (typed[index] !== this.letterAt(at + index)) return;
    for (let index = 0; index < conventional.length && node >= 0; index++) {
      node = childOf(this.trie, node, conventional[index]);
    }
    if (node < 0) return;
    if (rewrite.atEnd) this.record(node, end, cost + rewrite.cost);
    else this.follow(node, end, cost + rewrite.cost);
  }

  private record(node: number, at: number, cost: number): void {
    if (this.trie.firstEntry[node] < this.trie.firstEntry[node + 1]) this.matches.add(node, at, cost);
  }
}
