import type { Analysis, AnalyzedToken, Token } from '@lahja/core';
import type { Analyses, Disambiguation } from '@lahja/engine';
import type { Output } from '../answerer';

export type Result = Disambiguation | Analyses;

/** A way to write results. `index` is the number of the input line, from zero. */
export interface Format {
  header?: string;
  write(result: Result, text: string, index: number): Output;
}

/** A token's analyses, best first. */
export function analysesOf(token: Token | AnalyzedToken): (Analysis & { confidence?: number })[] {
  return 'analyses' in token ? token.analyses : [token, ...(token.alternatives ?? [])];
}

/** A result's tokens, sentence by sentence. */
export function sentencesOf({ tokens, sentences }: Result): (Token | AnalyzedToken)[][] {
  let last = 0;
  return sentences.map(({ end }) => {
    const first = last;
    while (last < tokens.length && tokens[last].end <= end) last++;
    return tokens.slice(first, last);
  });
}

/** An analysis's segments, or their tags, joined by `+`. */
export function joinSegments({ segments }: Analysis, field: 'text' | 'tag'): string {
  return segments.map((segment) => segment[field]).join('+');
}
