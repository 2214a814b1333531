import { foldLetters, isDoubtful, realize, type Analyzer, type Candidate } from '@lahja/core';

/** Tells whether a word may be mapped to another. */
export type Permission = (usual: string) => boolean;

/**
 * What a word may be mapped to, or undefined if it is well formed and must stay. In Arabic one letter also separates
 * inflections, as in يقول "he says" and تقول "she says", and those are neighbours in every space.
 */
export function permissionFor(word: string, analyzers: readonly Analyzer[]): Permission | undefined {
  const own: Candidate[] = [];
  for (const analyzer of analyzers) {
    const candidates = analyzer.candidates(word);
    if (candidates.some(({ source, cost }) => source === 'lexicon' && cost === 0)) return undefined;
    own.push(...candidates);
  }
  return (usual) => {
    const theirs = analyzers.flatMap((analyzer) => analyzer.candidates(usual));
    const spellings = new Set(plainest(theirs).map(spellingOf));
    if (plainest(own).some((candidate) => spellings.has(spellingOf(candidate)))) return true;
    return own.every(isDoubtful) && !own.some((a) => theirs.some((b) => differInAffixes(a, b)));
  };
}

/** Readings that cost much more than a word's cheapest would link it to words that it has little to do with. */
const MARGIN = 0.35;

function plainest(candidates: readonly Candidate[]): Candidate[] {
  const known = candidates.filter(({ source }) => source !== 'guess');
  const least = Math.min(...known.map(({ cost }) => cost));
  return known.filter(({ cost }) => cost <= least + MARGIN);
}

function spellingOf(candidate: Candidate): string {
  return realize(candidate).coda.replace(/[أإآ]/g, 'ا');
}

/** Even where the lexicon lacks a stem, its clitics show: وتويتر "and Twitter" is not a spelling of تويتر. */
function differInAffixes(a: Candidate, b: Candidate): boolean {
  return (a.prefix.hash !== b.prefix.hash || a.suffix.hash !== b.suffix.hash) && typedStem(a) === typedStem(b);
}

function typedStem({ letters, stemStart, stemEnd }: Candidate): string {
  return foldLetters(letters.slice(stemStart, stemEnd));
}
