import type { EditWeights } from './edit-weights';
import { MOST_EDITS } from './letter-edits';

/** A letter is stored as its place in Unicode's Arabic block. */
const ARABIC_BLOCK = 0x600;

/** Sorted words, end to end. */
export type WordColumns = { letters: Uint8Array; lengths: Uint8Array };

export function packWords(sorted: readonly string[]): WordColumns {
  return {
    letters: Uint8Array.from(sorted.join(''), (letter) => letter.charCodeAt(0) - ARABIC_BLOCK),
    lengths: Uint8Array.from(sorted, (word) => word.length),
  };
}

/** Sorted words, searched where they lie in a file. Those that share a beginning are a range, so the list serves as a trie. */
export class Vocabulary {
  readonly size: number;
  private readonly letters: Uint8Array;
  private readonly starts: Uint32Array;

  constructor({ letters, lengths }: WordColumns) {
    this.size = lengths.length;
    this.letters = letters;
    this.starts = new Uint32Array(lengths.length + 1);
    for (let at = 0; at < lengths.length; at++) this.starts[at + 1] = this.starts[at] + lengths[at];
  }

  at(index: number): string {
    let word = '';
    for (let at = this.starts[index]; at < this.starts[index + 1]; at++) {
      word += String.fromCharCode(ARABIC_BLOCK + this.letters[at]);
    }
    return word;
  }

  /** A word's index, or -1. */
  indexOf(word: string): number {
    let first = 0;
    let last = this.size;
    for (let depth = 0; depth < word.length; depth++) {
      first = this.firstFrom(first, last, depth, word.charCodeAt(depth));
      last = this.firstFrom(first, last, depth, word.charCodeAt(depth) + 1);
    }
    return first < last && this.codeAt(first, word.length) < 0 ? first : -1;
  }

  /** The words that two learned edits or fewer reach within a budget: each one's index, with its distance. */
  near(word: string, weights: EditWeights, budget: number): Map<number, number> {
    const found = new Map<number, number>();
    const insertions = weights.of('');
    const visit = (first: number, last: number, depth: number, at: number, cost: number, edits: number): void => {
      const follow = (letter: string, next: number, total: number, made: number): void => {
        if (letter === '') return visit(first, last, depth, next, total, made);
        const start = this.firstFrom(first, last, depth, letter.charCodeAt(0));
        const end = this.firstFrom(start, last, depth, letter.charCodeAt(0) + 1);
        if (start < end) visit(start, end, depth + 1, next, total, made);
      };
      if (at < word.length) follow(word[at], at + 1, cost, edits);
      else if (this.codeAt(first, depth) < 0) found.set(first, Math.min(cost, found.get(first) ?? cost));
      if (edits === MOST_EDITS) return;
      for (const choices of at < word.length ? [weights.of(word[at]), insertions] : [insertions]) {
        for (const edit of choices) {
          if (cost + edit.cost > budget) break;
          follow(edit.usual, at + edit.typed.length, cost + edit.cost, edits + 1);
        }
      }
    };
    if (this.size > 0) visit(0, this.size, 0, 0, 0, 0);
    return found;
  }

  private codeAt(index: number, depth: number): number {
    const at = this.starts[index] + depth;
    return at < this.starts[index + 1] ? ARABIC_BLOCK + this.letters[at] : -1;
  }

  /** The first word of a range whose letter at some depth is this one or a later one. */
  private firstFrom(first: number, last: number, depth: number, code: number): number {
    while (first < last) {
      const middle = (first + last) >> 1;
      if (this.codeAt(middle, depth) < code) first = middle + 1;
      else last = middle;
    }
    return first;
  }
}
