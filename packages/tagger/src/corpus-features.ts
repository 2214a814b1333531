import { Cache, foldLetters, hashText, mix, shapeOfLemma, type Candidate } from '@lahja/core';
import type { WeightSource } from './weights';
import type { FeatureSink } from './feature-list';

/** A word of a corpus with its lemma, and where its stem lies in its letters. */
export interface CountedWord {
  letters: string;
  stemStart: number;
  stemEnd: number;
  lemma: string;
  pos: string;
  count: number;
}

const seed = (name: string): number => hashText(`corpus.${name}`);
const [PRESENT, HOME, WORD, TOKENS, PAIR, SHARE, RIVAL, KIND] = 'present home word tokens pair share rival kind'
  .split(' ')
  .map(seed);
const TRAITS = Array.from({ length: 13 }, (_, index) => seed(`trait.${index}`));
const COUNT = seed('count');

/** The first traits name a lemma, so only their counts say anything about another word. */
const LEXICAL_TRAITS = 5;

/** Counts are stored as logarithms. */
const stored = (count: number): number => Math.log2(1 + count);

/** Induced classes give more far-fetched readings than a written grammar, so a lemma needs this share to be listed. */
export const LEAST_INDUCED_SHARE = 3e-4;

/** The hashes of a lemma, of its shape with a pattern's م, and of its letters' shape. */
const lemmas = new Cache(40_000, (lemma) => [
  hashText(lemma),
  hashText((lemma[0] === 'م' ? 'م' : '') + shapeOfLemma(lemma)),
  hashText(shapeOfLemma(foldLetters(lemma))),
]);

/** A word's folded letters, and their shape. */
const words = new Cache(100, (letters) => [foldLetters(letters), shapeOfLemma(foldLetters(letters))]);

/** What a reading may share with the corpus's words: its lemma with each piece, and its shape with each piece. */
function traitsOf({ letters, stemStart, stemEnd, lemma, pos }: Omit<CountedWord, 'count'>): number[] {
  const [folded, skeleton] = words.get(letters);
  const [own, shape, lemmaSkeleton] = lemmas.get(lemma);
  const prefix = hashText(folded, 0, stemStart);
  const suffix = hashText(folded, stemEnd);
  const kind = hashText(pos);
  const change = mix(lemmaSkeleton, hashText(skeleton, stemStart, stemEnd));
  const inner = hashText(folded, Math.max(stemStart - 1, 0), stemStart);
  return [
    own,
    mix(own, hashText(folded, stemStart, stemEnd)),
    mix(own, prefix),
    mix(own, suffix),
    mix(own, inner),
    mix(kind, prefix),
    mix(kind, suffix),
    mix(prefix, suffix),
    mix(shape, change),
    mix(shape, inner),
    mix(shape, suffix),
    mix(change, inner),
    mix(change, suffix),
  ].map((trait, at) => mix(TRAITS[at], trait));
}

/**
 * The entries that give a pack's model the counts of its corpus, with weights that make sense of them before any
 * training. `home` is the base whose weights the model starts from.
 */
export function countCorpus(corpus: Iterable<CountedWord>, home?: string): Map<number, number> {
  const counts = new Map<number, number>();
  const add = (key: number, count: number): unknown => counts.set(key, (counts.get(key) ?? 0) + count);
  for (const word of corpus) {
    const [letters, lemma] = [hashText(foldLetters(word.letters)), hashText(word.lemma)];
    add(mix(WORD, letters), word.count);
    add(mix(mix(PAIR, letters), lemma), word.count);
    add(mix(mix(PAIR, hashText(word.letters) ^ 1), lemma), word.count);
    add(mix(TOKENS, lemma), word.count);
    for (const trait of traitsOf(word)) add(mix(COUNT, trait), 1);
  }
  for (const [key, count] of counts) counts.set(key, stored(count));
  counts.set(PRESENT, 1).set(SHARE, 2).set(RIVAL, -3).set(PAIR, 1).set(TOKENS, 0.5);
  TRAITS.forEach((trait) => counts.set(trait, 0.5));
  if (home !== undefined) counts.set(mix(HOME, hashText(home)), 1);
  return counts;
}

/** Whether a model has a corpus's counts. */
export function hasCorpus(counts: WeightSource): boolean {
  return counts.get(PRESENT) > 0;
}

/** Whether a model started from this dialect's weights, and so reads its analyses as that dialect does. */
export function isHome(counts: WeightSource, dialect: string): boolean {
  return counts.get(mix(HOME, hashText(dialect))) > 0;
}

/** The features of a candidate that compare it with the words of the pack's corpus. */
export function corpusFeatures(candidate: Candidate, dialect: string, counts: WeightSource, sink: FeatureSink): void {
  const { letters, stemStart, stemEnd, source, borrowed, cost } = candidate;
  const { lemma, pos } = candidate.stem.lexeme;
  const word = hashText(words.get(letters)[0]);
  const [own] = lemmas.get(lemma);
  const origin = source === 'guess' ? 0 : candidate.dialect !== dialect ? 1 : borrowed ? 2 : 3;
  const [seen, together] = [counts.get(mix(WORD, word)), counts.get(mix(mix(PAIR, word), own))];
  const tokens = counts.get(mix(TOKENS, own));
  const state = origin * 3 + (together > 0 ? 2 : Number(seen > 0));

  if (together > 0) sink.add(SHARE, (together - seen) / 2);
  else if (seen > 0) sink.add(RIVAL, 0.5 + seen / 4);
  sink.add(PAIR, counts.get(mix(mix(PAIR, hashText(letters) ^ 1), own)) / 4);
  sink.add(TOKENS, tokens / 4);
  sink.add(mix(mix(KIND, state), Math.min(Math.ceil(tokens), 4)), 1);
  sink.add(mix(KIND, state), cost);
  traitsOf({ letters, stemStart, stemEnd, lemma, pos }).forEach((trait, at) => {
    const count = counts.get(mix(COUNT, trait));
    sink.add(TRAITS[at], count / 4);
    if (count === 0) sink.add(mix(TRAITS[at], origin), 1);
    if (at >= LEXICAL_TRAITS && seen === 0) sink.add(trait, 1);
  });
}
