import { COST_UNIT } from '../lexicon/layout';
import type { SpellingRule } from '../lexicon/tables';
import { childOf, HAS_ENTRIES, letterBit, NODE_SIZE, nodesOf, type Trie } from '../lexicon/trie';
import type { Matches } from './matches';

type Region = 'prefix' | 'stem' | 'suffix';

interface Rewrite {
  typed: number[];
  conventional: number[];
  cost: number;
  /** The bit of the first conventional letter, which a node's children must have. All bits if there is none. */
  bit: number;
  atStart: boolean;
  atEnd: boolean;
  final: boolean;
}

/** Rules for the end of a word are tried this near to it. */
const LONGEST_FINAL = 3;

/** Rules by the low byte of their first typed letter, cheapest first, with the bits of what they lead to. */
class RuleIndex {
  readonly rules: Rewrite[][] = Array.from({ length: 256 }, () => []);
  readonly bits = new Int32Array(256);

  add(rewrite: Rewrite): void {
    this.rules[rewrite.typed[0] & 0xff].push(rewrite);
    this.bits[rewrite.typed[0] & 0xff] |= rewrite.bit;
  }
}

/** Walks a trie along typed letters, branching wherever a spelling rule offers a conventional spelling for them. */
export class Respeller {
  /** The rules for the walk's first letter, for the word's last few, and for the rest. */
  private readonly first = new RuleIndex();
  private readonly last = new RuleIndex();
  private readonly inner = new RuleIndex();
  /** Rules for letters that were left out, which apply wherever the walk stands. */
  private readonly insertions: Rewrite[] = [];
  private readonly leastInsertion: number;
  private readonly backward: boolean;
  private word = '';
  private codes = new Uint16Array(128);
  private length = 0;
  private nodes: Int32Array = new Int32Array(0);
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
      const rewrite: Rewrite = {
        typed: codes(typed),
        conventional: codes(conventional),
        cost: Math.round(cost * COST_UNIT),
        bit: conventional === '' ? -1 : letterBit(codes(conventional)[0]),
        atStart: where === 'stem-start' || (where === 'final' && this.backward),
        atEnd: where === 'stem-end',
        final: where === 'final' && !this.backward,
      };
      if (typed === '') this.insertions.push(rewrite);
      else {
        this.first.add(rewrite);
        if (!rewrite.atStart) this.last.add(rewrite);
        if (!rewrite.atStart && !rewrite.final) this.inner.add(rewrite);
      }
    }
    this.leastInsertion = this.insertions[0]?.cost ?? 0xffff;
  }

  /** Fills `matches` with the entries that begin at `start`, or for suffixes, that end the word. */
  walk(trie: Trie, word: string, start: number, budget: number, matches: Matches): void {
    if (word !== this.word) this.load(word);
    this.nodes = nodesOf(trie);
    this.origin = start;
    this.budget = budget;
    this.matches = matches;
    matches.clear();
    this.follow(0, start, 0);
  }

  private load(word: string): void {
    const { length } = word;
    if (length > this.codes.length) this.codes = new Uint16Array(length);
    for (let at = 0; at < length; at++) this.codes[at] = word.charCodeAt(this.backward ? length - 1 - at : at);
    this.word = word;
    this.length = length;
  }

  private follow(node: number, at: number, cost: number): void {
    const { nodes, codes, length } = this;
    for (; node >= 0; node = childOf(nodes, node, codes[at++])) {
      if (nodes[node * NODE_SIZE] & HAS_ENTRIES) this.matches.add(node, at, cost);
      if (at === length) return;
      const index = at === this.origin ? this.first : at + LONGEST_FINAL >= length ? this.last : this.inner;
      const children = nodes[node * NODE_SIZE + 2];
      const letter = codes[at] & 0xff;
      if (index.bits[letter] & children) this.branchAll(index.rules[letter], node, children, at, cost);
      if (cost + this.leastInsertion <= this.budget) this.branchAll(this.insertions, node, children, at, cost);
    }
  }

  private branchAll(rewrites: Rewrite[], node: number, children: number, at: number, cost: number): void {
    for (let index = 0; index < rewrites.length; index++) {
      const rewrite = rewrites[index];
      if (cost + rewrite.cost > this.budget) return;
      if (rewrite.bit & children) this.branch(rewrite, node, at, cost + rewrite.cost);
    }
  }

  private branch(rewrite: Rewrite, node: number, at: number, cost: number): void {
    const { typed, conventional } = rewrite;
    const end = at + typed.length;
    if (rewrite.atStart && at !== this.origin) return;
    if (rewrite.final ? end !== this.length : end > this.length) return;
    for (let index = 0; index < typed.length; index++) if (typed[index] !== this.codes[at + index]) return;
    for (let index = 0; index < conventional.length && node >= 0; index++) {
      node = childOf(this.nodes, node, conventional[index]);
    }
    if (node < 0) return;
    if (!rewrite.atEnd) this.follow(node, end, cost);
    else if (this.nodes[node * NODE_SIZE] & HAS_ENTRIES) this.matches.add(node, end, cost);
  }
}
