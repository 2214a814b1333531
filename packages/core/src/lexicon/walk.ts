import type { Trie } from './trie';

/**
 * A node is four numbers: a bit for each child along the letters ء to غ, the same for ف to ي, and the first child in
 * each of those halves. A child is then found by counting bits. The lowest bit of each half is a flag.
 */
const NODE_SIZE = 4;
const FIRST_LETTER = 0x620;
/** In the first half: the node has children along other characters, such as چ. */
const HAS_OTHERS = 1;
/** In the second half. */
const HAS_ENTRIES = 1;

/** A letter's bit among the 64 of both halves. Zero for any other character. */
export function placeOf(letter: number): number {
  const place = letter - FIRST_LETTER;
  return place > 0 && place < 64 && place !== 32 ? place : 0;
}

/** A trie, laid out for walking. */
export class WalkingTrie {
  private readonly nodes: Int32Array;
  private readonly letters: Uint16Array;
  private readonly firstChild: Uint32Array;

  constructor({ letters, firstChild, firstEntry }: Trie) {
    const nodes = (this.nodes = new Int32Array(letters.length * NODE_SIZE));
    this.letters = letters;
    this.firstChild = firstChild;
    for (let node = 0, at = 0; node < letters.length; node++, at += NODE_SIZE) {
      if (firstEntry[node] < firstEntry[node + 1]) nodes[at + 1] = HAS_ENTRIES;
      for (let child = Math.min(firstChild[node + 1], letters.length) - 1; child >= firstChild[node]; child--) {
        const place = placeOf(letters[child]);
        nodes[at + (place >> 5)] |= 1 << place;
        if (place > 0) nodes[at + 2 + (place >> 5)] = child;
      }
    }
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
    const at = node * NODE_SIZE + (place >> 5);
    const bits = this.nodes[at];
    if ((bits & (1 << place)) === 0) return -1;
    return place === 0
      ? this.otherChild(node, letter)
      : this.nodes[at + 2] + bitCount(bits & ((1 << place) + ~HAS_OTHERS));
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
