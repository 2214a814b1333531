import type { Trie } from './trie';

/**
 * A node is four numbers: a bit for each child along the letters ء to غ, the same for ف to ي, its first such child, and
 * its first entry. A child is then found by counting bits. The lowest bit of each half is a flag, and the top of the
 * second says how many children come before its own.
 */
const NODE_SIZE = 4;
const SKIPPED_SHIFT = 16;
const FIRST_LETTER = 0x620;
/** In the first half: the node has children along other characters, such as چ. */
const HAS_OTHERS = 1;
/** In the second half. */
const HAS_ENTRIES = 1;

/** A letter's bit in the two halves. Zero for any other character. */
export function placeOf(letter: number): number {
  const place = letter - FIRST_LETTER;
  return place > 0 && place < 32 + SKIPPED_SHIFT && place !== 32 ? place : 0;
}

/** A trie, laid out for walking. */
export class WalkingTrie {
  private readonly nodes: Int32Array;
  private readonly letters: Uint16Array;
  private readonly firstChild: Uint32Array;

  constructor({ letters, firstChild, firstEntry, entries }: Trie) {
    const nodes = (this.nodes = new Int32Array((letters.length + 1) * NODE_SIZE));
    this.letters = letters;
    this.firstChild = firstChild;
    for (let node = 0, at = 0; node <= letters.length; node++, at += NODE_SIZE) {
      nodes[at + 3] = Math.min(firstEntry[node], entries.length);
      if (node === letters.length) break;
      if (firstEntry[node] < firstEntry[node + 1]) nodes[at + 1] = HAS_ENTRIES;
      const last = Math.min(firstChild[node + 1], letters.length);
      for (let child = firstChild[node]; child < last; child++) {
        const place = placeOf(letters[child]);
        if (place > 0 && nodes[at + 2] === 0) nodes[at + 2] = child;
        if (place > 32 && nodes[at + 1] <= HAS_ENTRIES) nodes[at + 1] |= (child - nodes[at + 2]) << SKIPPED_SHIFT;
        nodes[at + (place >> 5)] |= 1 << place;
      }
    }
  }

  /** A node's entries run up to the next node's first. */
  firstEntry(node: number): number {
    return this.nodes[node * NODE_SIZE + 3];
  }

  hasEntries(node: number): boolean {
    return (this.nodes[node * NODE_SIZE + 1] & HAS_ENTRIES) !== 0;
  }

  /** Whether a node has a child along any of some letters, given as the bits of their places. */
  hasAny(node: number, low: number, high: number): boolean {
    return ((this.nodes[node * NODE_SIZE] & low) | (this.nodes[node * NODE_SIZE + 1] & high)) !== 0;
  }

  /** The child of a node along a letter, or -1. */
  childOf(node: number, letter: number): number {
    const place = placeOf(letter);
    const half = place >> 5;
    const bits = this.nodes[node * NODE_SIZE + half];
    if ((bits & (1 << place)) === 0) return -1;
    if (place === 0) return this.otherChild(node, letter);
    const first = this.nodes[node * NODE_SIZE + 2] + half * (bits >> SKIPPED_SHIFT);
    return first + bitCount(bits & ~((-1 << place) | HAS_OTHERS));
  }

  private otherChild(node: number, letter: number): number {
    const at = this.letters.subarray(this.firstChild[node], this.firstChild[node + 1]).indexOf(letter);
    return at < 0 ? -1 : this.firstChild[node] + at;
  }
}

function bitCount(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const walking = new WeakMap<Trie, WalkingTrie>();

/** A trie's layout for walking, made once. */
export function walkingTrieOf(trie: Trie): WalkingTrie {
  if (!walking.has(trie)) walking.set(trie, new WalkingTrie(trie));
  return walking.get(trie)!;
}
