import type { Features, PartOfSpeech } from './features';

/** A stretch of the input, in UTF-16 code units: `input.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

export type TokenKind =
  'word' | 'number' | 'punctuation' | 'emoji' | 'url' | 'mention' | 'hashtag' | 'foreign' | 'other';

/** A token before analysis. `input.slice(start, end) === text`. */
export interface RawToken extends Span {
  text: string;
  kind: TokenKind;
}

/** One morpheme in conventional spelling, with its Buckwalter tag: `{ text: 'ب', tag: 'PROG_PART' }`. */
export interface Segment {
  text: string;
  tag: string;
}

/** How an analysis was found: as typed, after correcting the spelling, or from the word's shape alone. */
export type Source = 'lexicon' | 'respelled' | 'guess';

/** One reading of a word. The examples are from مابيحبهاش, "he doesn't love her". */
export interface Analysis {
  /** The conventional spelling: `ما بيحبهاش`. */
  coda: string;
  /** The conventional spelling with its vowels: `ما بِيْحِبَّهاش`. */
  diac: string;
  /** The dictionary form: `حَبّ`. */
  lemma: string;
  /** The word without its clitics and inflectional suffixes: `يحب`. */
  stem: string;
  /** `حبب`; empty for loans and function words. */
  root: string;
  /** English senses, joined by semicolons: `love;like`. */
  gloss: string;
  pos: PartOfSpeech;
  /** The lemma's letters, folded, so the same in every dialect: `حب`. */
  key: string;
  features: Features;
  segments: Segment[];
  source: Source;
  /** The pack whose grammar gave this reading. Absent for tokens that are not Arabic words. */
  dialect?: string;
  /** For words typed together, such as ياعم: each one's analysis. */
  parts?: Analysis[];
}

/** An analysis with the probability that it is the right one in its context. */
export interface RankedAnalysis extends Analysis {
  confidence: number;
}

/** A token with its chosen analysis, and with `top`, the runners-up. */
export interface Token extends RawToken, RankedAnalysis {
  alternatives?: RankedAnalysis[];
}

/** A token with every analysis that it can have. */
export interface AnalyzedToken extends RawToken {
  analyses: Analysis[];
}

/** A change to the input: `text` takes the place of the span. */
export interface Edit extends Span {
  text: string;
}
