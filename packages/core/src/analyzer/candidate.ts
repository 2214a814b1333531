import type { Affix, Stem } from '../lexicon/entries';
import type { Analysis, Source } from '../types';

/** An analysis before its strings are built: what the analyzer proposes and a tagger chooses among. */
export interface Candidate {
  readonly prefix: Affix;
  readonly stem: Stem;
  readonly suffix: Affix;
  /** The typed letters, less any lengthening, and where the stem lies in them. */
  readonly letters: string;
  readonly stemStart: number;
  readonly stemEnd: number;
  /** How far the typed word is from this analysis's conventional spelling. */
  cost: number;
  source: Source;
  /** The pack whose grammar gave it. */
  readonly dialect: string;
  /** Whether its stem comes from a base of that pack. */
  readonly borrowed: boolean;
  /** For words typed together, each one's candidate. The other fields are then those of the main word. */
  readonly parts: readonly Candidate[] | undefined;
  /** Its analysis, once `realizeOnce` has built it. */
  analysis?: Analysis | undefined;
}

/** A copy of a candidate at another cost, or as the main word of several. */
export function varied(candidate: Candidate, cost: number, source: Source, parts: Candidate['parts']): Candidate {
  const { prefix, stem, suffix, letters, stemStart, stemEnd, dialect, borrowed } = candidate;
  // Spelled out in the analyzer's order, since code that meets candidates of one shape runs faster.
  return {
    prefix,
    stem,
    suffix,
    letters,
    stemStart,
    stemEnd,
    cost,
    source,
    dialect,
    borrowed,
    parts,
    analysis: undefined,
  };
}

/** Whether two candidates are the same reading, whatever they cost. */
export function isTwin(a: Candidate, b: Candidate): boolean {
  return (
    a.stem.lexeme === b.stem.lexeme &&
    a.suffix.hash === b.suffix.hash &&
    a.prefix.hash === b.prefix.hash &&
    a.stem.hash === b.stem.hash &&
    a.stem.form === b.stem.form &&
    a.parts === b.parts
  );
}
