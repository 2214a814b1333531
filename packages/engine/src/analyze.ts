import { plainAnalysis, realize, shortLived, type Reading } from '@lahja/core';
import type { Analyses } from './results';

/** Every plausible analysis of each token, likeliest first. */
export function analyze({ dialect, tokens, sentences }: Reading): Analyses {
  return shortLived({
    dialect,
    tokens: tokens.map(({ token, word }) =>
      shortLived({
        text: token.text,
        start: token.start,
        end: token.end,
        kind: token.kind,
        analyses: word.candidates.length === 0 ? [plainAnalysis(token)] : word.candidates.map(realize),
      }),
    ),
    sentences: sentences.map(({ start, end }) => ({ start, end })),
  });
}
