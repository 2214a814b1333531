import {
  formatFeatures,
  plainAnalysis,
  realize,
  realizeOnce,
  shortLived,
  type Analysis,
  type RankedAnalysis,
  type Reading,
  type ReadToken,
  type Token,
} from '@lahja/core';
import type { DisambiguateOptions, Disambiguation } from './results';

const CERTAIN = { confidence: 1 };

export function disambiguate(reading: Reading, { top }: DisambiguateOptions): Disambiguation {
  const tokens = reading.tokens.map((read) => {
    const token = toToken(read);
    if (top !== undefined) token.alternatives = alternativesTo(token, read, top - 1);
    return token;
  });
  return shortLived({
    dialect: reading.dialect,
    tokens,
    sentences: reading.sentences.map(({ start, end }) => ({ start, end })),
  });
}

function toToken({ token, word, probabilities, best }: ReadToken): Token {
  const candidate = best < word.candidates.length ? word.candidates[best] : undefined;
  if (candidate === undefined) return Object.assign({}, token, plainAnalysis(token), CERTAIN);
  const analysis = realizeOnce(candidate);
  const { text, start, end, kind } = token;
  const { coda, diac, lemma, stem, root, gloss, pos, key, source, dialect, parts } = analysis;
  const features = { ...analysis.features };
  const segments = analysis.segments.map((it) => ({ ...it }));
  const confidence = rounded(probabilities[best]);
  // Spelled out, since merging two objects is several times slower and this runs for every token.
  // prettier-ignore
  const result: Token = shortLived({ text, start, end, kind, coda, diac, lemma, stem, root, gloss, pos, key, features, segments, source, confidence, dialect });
  if (parts !== undefined) result.parts = candidate.parts!.map(realize);
  return result;
}

function alternativesTo(best: Analysis, { word, probabilities }: ReadToken, count: number): RankedAnalysis[] {
  const seen = new Set([identity(best)]);
  const alternatives: RankedAnalysis[] = [];
  const ranked = word.candidates
    .map((candidate, at) => ({ candidate, probability: probabilities[at] ?? word.probabilities[at] }))
    .sort((a, b) => b.probability - a.probability);
  for (const { candidate, probability } of ranked) {
    if (alternatives.length >= count) break;
    const analysis = realize(candidate);
    if (!seen.has(identity(analysis))) alternatives.push({ ...analysis, confidence: rounded(probability) });
    seen.add(identity(analysis));
  }
  return alternatives;
}

function identity({ diac, lemma, pos, features }: Analysis): string {
  return [diac, lemma, pos, formatFeatures(features)].join('\t');
}

function rounded(probability: number): number {
  return Math.round(probability * 1e4) / 1e4;
}
