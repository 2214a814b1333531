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
