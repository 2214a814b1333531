import { hashText } from '@lahja/core';

/** Longer words are lengthened or run together, and their remnants would be too many. */
const LONGEST = 24;

/**
 * Finds the words that may lie within two edits of a word. Two such words have a remnant in common: what is left of each
 * once up to two letters are deleted. Remnants are hashed, so a few other words come too.
 */
export class Lookalikes {
  private readonly heads: Int32Array;
  /** For each entry of a chain, the entry before it, counted from one, and its word. */
  private readonly earlier: number[] = [];
  private readonly owners: number[] = [];
  private size = 0;

  constructor(expectedWords: number) {
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(32 * expectedWords)));
  }

  /** The words added so far that look like this one, by their place in that order. */
  find(word: string): Set<number> {
    const found = new Set<number>();
    for (const slot of this.slotsOf(word)) {
      for (let entry = this.heads[slot]; entry > 0; entry = this.earlier[entry - 1]) found.add(this.owners[entry - 1]);
    }
    return found;
  }

  add(word: string): void {
    for (const slot of this.slotsOf(word)) {
      this.earlier.push(this.heads[slot]);
      this.heads[slot] = this.owners.push(this.size);
    }
    this.size++;
  }

  private slotsOf(word: string): number[] {
    const remnants = [word];
    for (let first = 0; first < word.length && word.length <= LONGEST; first++) {
      const shorter = without(word, first);
      remnants.push(shorter);
      for (let second = first; second < shorter.length; second++) remnants.push(without(shorter, second));
    }
    return remnants.map((remnant) => hashText(remnant) & (this.heads.length - 1));
  }
}

function without(word: string, at: number): string {
  return word.slice(0, at) + word.slice(at + 1);
}
