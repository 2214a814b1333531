import type { AnalyzedToken, Edit, Scheme, Segment, Span, Token } from '@lahja/core';

/** Options for any call that takes text. */
export interface TextOptions {
  /** The tokens are exactly the whitespace-separated strings, and each line is a sentence. */
  pretokenized?: boolean;
}

export interface DisambiguateOptions extends TextOptions {
  /** How many analyses to give each token: the best, and the rest of them as `alternatives`. */
  top?: number;
}

export interface SegmentOptions extends TextOptions {
  /** `farasa` by default. */
  scheme?: Scheme;
  /** Whether the result's `text` has each word's tags after a slash: `ب+يحب+ك/PROG_PART+V+PRON`. */
  tags?: boolean;
}

export interface Disambiguation {
  dialect: string;
  tokens: Token[];
  sentences: Span[];
}

export interface Analyses {
  dialect: string;
  tokens: AnalyzedToken[];
  sentences: Span[];
}

export interface Segmentation {
  text: string;
  words: (Span & { segments: Segment[] })[];
}

/** A text with changes made, and each change, with offsets into the input. */
export interface Rewrite {
  text: string;
  edits: Edit[];
}

export interface Identification {
  dialect: string;
  probabilities: Record<string, number>;
}

/** Takes a string for one result, or an array of strings for an array of results. */
export interface TextFunction<Options, Result> {
  (text: string, options?: Options): Promise<Result>;
  (texts: readonly string[], options?: Options): Promise<Result[]>;
}
