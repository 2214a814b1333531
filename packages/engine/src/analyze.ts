import { plainAnalysis, realize, type Candidate, type Reading, type ScoredWord } from '@lahja/core';
import type { Analyses } from './results';

/** A lemma is listed if its best reading has at least this share of the likeliest reading's probability. */
const LEAST_AS_TYPED = 3e-6;
const LEAST_RESPELLED = 5e-4;

/** Every plausible analysis of each token, likeliest first. */
export function analyze({ dialect, tokens, sentences }: Reading): Analyses {
  return {
    dialect,
    tokens: tokens.map(({ token, word }) => ({
      ...token,
      analyses: word.candidates.length === 0 ? [plainAnalysis(token)] : plausible(word).map(realize),
    })),
    sentences: sentences.map(({ start, end }) => ({ start, end })),
  };
}

/** Leaves out the lemmas that only a far-fetched reading gives, such as a rare verb's imperative behind a respelling. */
function plausible({ candidates, probabilities, leastShare = 0 }: ScoredWord): Candidate[] {
  const lemmas = new Set<string>();
  const first = Math.max(
    candidates.findIndex((candidate) => candidate.source !== 'guess'),
    0,
  );
  return candidates.filter(({ stem, source }, at) => {
    const least = Math.max(leastShare, source === 'lexicon' ? LEAST_AS_TYPED : LEAST_RESPELLED);
    if (probabilities[at] >= probabilities[source === 'guess' ? 0 : first] * least) lemmas.add(stem.lexeme.lemma);
    return lemmas.has(stem.lexeme.lemma);
  });
}
