import { withRoom } from '../with-room';
import { COST_UNIT } from '../lexicon/layout';
import type { SpellingRule } from '../lexicon/tables';
import { placeOf, type WalkingTrie } from '../lexicon/walk';
import type { Matches } from './matches';

type Region = 'prefix' | 'stem' | 'suffix';

interface Rewrite {
  readonly typed: number[];
  readonly conventional: number[];
  readonly cost: number;
  /** The bit of the first conventional letter, along which a node must have a child. All bits if there is none. */
  readonly low: number;
  readonly high: number;
  readonly atStart: boolean;
  readonly atEnd: boolean;
  readonly final: boolean;
}

/** The rules within one budget, by the low byte of the letter where they apply, cheapest first. */
class RuleIndex {
  readonly rules: Rewrite[][];
  /** For each letter, the two halves of its rules' bits: all of them, then those that apply inside a word. */
  readonly bits = new Int32Array(256 * 4);

  constructor(rewrites: Rewrite[]) {
    // Rules for letters that were left out apply at every letter.
    this.rules = new Array<Rewrite[]>(256).fill(rewrites.filter(({ typed }) => typed.length === 0));
    for (const letter of new Set(rewrites.flatMap(({ typed }) => typed.slice(0, 1)))) {
      this.rules[letter & 0xff] = rewrites.filter(
        ({ typed }) => typed.length === 0 || ((typed[0] ^ letter) & 0xff) === 0,
      );
    }
    this.rules.forEach((rules, letter) => {
      for (const { low, high, atStart, final, typed } of rules) {
        for (let at = letter * 4, last = at + (atStart || (final && typed.length === 1) ? 0 : 2); at <= last; at += 2) {
          this.bits[at] |= low;
          this.bits[at + 1] |= high;
        }
      }
    });
  }
}

/** Walks a trie along typed letters, branching wherever a spelling rule offers a conventional spelling for them. */
export class Respeller {
  private readonly rewrites: Rewrite[];
  /** By budget. The analyzer uses a handful. */
  private readonly indexes: RuleIndex[] = [];
  private readonly backward: boolean;
  private index!: RuleIndex;
  private codes: Int32Array = new Int32Array(32);
  private length = 0;
  private trie!: WalkingTrie;
  private origin = 0;
  private budget = 0;
  private matches!: Matches;

  constructor(rules: readonly SpellingRule[], region: Region) {
    this.backward = region === 'suffix';
    this.rewrites = rules
      .filter(({ where }) => where === 'any' || where.startsWith(region) || (where === 'final' && region !== 'prefix'))
      .map((rule) => toRewrite(rule, this.backward))
      .sort((a, b) => a.cost - b.cost);
  }

  /** Takes the word to walk along, and the most that any walk may cost. */
  load(word: string, budget: number): void {
    const { length } = word;
    const codes = (this.codes = withRoom(this.codes, length));
    for (let at = 0; at < length; at++) codes[this.backward ? length - 1 - at : at] = word.charCodeAt(at);
    this.length = length;
    this.index = this.indexes[budget] ?? this.addIndex(budget);
  }

  /** Fills `matches` with the entries that begin at `start`, or for suffixes, that end the word. */
  walk(trie: WalkingTrie, start: number, budget: number, matches: Matches): void {
    this.trie = trie;
    this.origin = start;
    this.budget = budget;
    this.matches = matches;
    matches.clear();
    this.follow(0, start, 0);
  }

  private addIndex(budget: number): RuleIndex {
    return (this.indexes[budget] = new RuleIndex(this.rewrites.filter(({ cost }) => cost <= budget)));
  }

  private follow(node: number, at: number, cost: number): void {
    const { trie, codes, length, origin } = this;
    const { bits } = this.index;
    for (; node >= 0; node = trie.childOf(node, codes[at++])) {
      if (trie.hasEntries(node)) this.matches.add(node, at, cost);
      if (at === length) return;
      const row = (codes[at] & 0xff) * 4 + (at === origin || at === length - 1 ? 0 : 2);
      if (trie.hasAny(node, bits[row], bits[row + 1])) this.branch(node, at, cost);
    }
  }

  private branch(from: number, at: number, cost: number): void {
    const { trie } = this;
    const rules = this.index.rules[this.codes[at] & 0xff];
    for (let index = 0; index < rules.length; index++) {
      const rewrite = rules[index];
      const total = cost + rewrite.cost;
      if (total > this.budget) return;
      if (!trie.hasAny(from, rewrite.low, rewrite.high) || !this.applies(rewrite, at)) continue;
      const { conventional } = rewrite;
      let node = from;
      for (let next = 0; next < conventional.length && node >= 0; next++) node = trie.childOf(node, conventional[next]);
      if (node < 0) continue;
      if (!rewrite.atEnd) this.follow(node, at + rewrite.typed.length, total);
      else if (trie.hasEntries(node)) this.matches.add(node, at + rewrite.typed.length, total);
    }
  }

  private applies({ typed, final, atStart }: Rewrite, at: number): boolean {
    const end = at + typed.length;
    if ((atStart && at !== this.origin) || (final ? end !== this.length : end > this.length)) return false;
    for (let index = 0; index < typed.length; index++) if (typed[index] !== this.codes[at + index]) return false;
    return true;
  }
}

function toRewrite({ typed, conventional, where, cost }: SpellingRule, backward: boolean): Rewrite {
  const codes = (text: string): number[] => {
    const units = Array.from(text, (letter) => letter.charCodeAt(0));
    return backward ? units.reverse() : units;
  };
  const place = placeOf(codes(conventional)[0] ?? 0);
  return {
    typed: codes(typed),
    conventional: codes(conventional),
    cost: Math.round(cost * COST_UNIT),
    low: conventional === '' ? -1 : place < 32 ? 1 << place : 0,
    high: conventional === '' ? -1 : place < 32 ? 0 : 1 << place,
    atStart: where === 'stem-start' || (where === 'final' && backward),
    atEnd: where === 'stem-end',
    final: where === 'final' && !backward,
  };
}
