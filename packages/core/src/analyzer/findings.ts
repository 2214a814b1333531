import type { Lexeme } from '../lexicon/entries';
import { isTwin, type Candidate } from './candidate';

/** Costs that differ by no more than a hamza or two count as the same. */
export const SAME_COST = 0.25;

/** The candidates that the layers find for one spelling, nearest layer first, less those that add nothing. */
export class Findings {
  readonly candidates: Candidate[] = [];
  /** How many came from the layers before this one. */
  private nearer = 0;
  /** A bit for each lexeme that the candidates stand for, so that a new one is seldom looked for. */
  private lexemes = 0;
  private readonly hides: ((lexeme: Lexeme) => boolean) | undefined;

  constructor(hides?: (lexeme: Lexeme) => boolean) {
    this.hides = hides;
  }

  /** Whether `wants` can be false. */
  get isChoosy(): boolean {
    return this.nearer > 0 || this.hides !== undefined;
  }

  endLayer(): void {
    this.nearer = this.candidates.length;
  }

  /** False for a lexeme that is hidden, or that a nearer layer's grammar reads in the same place at about that cost. */
  wants(lexeme: Lexeme, stemStart: number, cost: number): boolean {
    for (let at = this.mayHave(lexeme) ? 0 : this.nearer; at < this.nearer; at++) {
      const other = this.candidates[at];
      if (other.stemStart === stemStart && other.cost <= cost + SAME_COST && standsFor(other.stem.lexeme, lexeme))
        return false;
    }
    return this.hides?.(lexeme) !== true;
  }

  /** Adds a candidate, unless the same reading was found already, or the pack has its own version of a borrowed lexeme. */
  add(candidate: Candidate): void {
    const { candidates } = this;
    const { stemStart, cost, borrowed } = candidate;
    const { lexeme } = candidate.stem;
    if (!this.wants(lexeme, stemStart, cost)) return;
    for (let at = this.mayHave(lexeme) ? 0 : candidates.length; at < candidates.length; at++) {
      const other = candidates[at];
      if (other.stemStart !== stemStart || !standsFor(other.stem.lexeme, lexeme)) continue;
      if (isTwin(candidate, other)) {
        if (cost < other.cost) candidates[at] = candidate;
        return;
      }
      const replaced = borrowed && other.stem.lexeme !== lexeme && other.cost <= cost + SAME_COST;
      if (replaced && other.suffix.keyHash === candidate.suffix.keyHash) return;
    }
    candidates.push(candidate);
    this.lexemes |= 1 << lexeme.replaces;
  }

  private mayHave({ replaces, hash }: Lexeme): boolean {
    return (this.lexemes & ((1 << replaces) | (1 << hash))) !== 0;
  }
}

function standsFor(own: Lexeme, lexeme: Lexeme): boolean {
  return own.replaces === lexeme.replaces || own.replaces === lexeme.hash;
}
