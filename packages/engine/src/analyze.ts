import { plainAnalysis, realize, type Reading } from '@lahja/core';
import type { Analyses } from './results';

/** Every plausible analysis of each token, likeliest first. */
export function analyze({ dialect, tokens, sentences }: Reading): Analyses {
  return {
    dialect,
    tokens: tokens.map(({ token, word }) => ({
      ...token,
      analyses: word.candidates.length === 0 ? [plainAnalysis(token)] : word.candidates.map(realize),
    })),
    sentences: sentences.map(({ start, end }) => ({ start, end })),
  };
}
