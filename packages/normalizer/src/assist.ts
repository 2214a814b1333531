import { cleanWord, isDoubtful, isTwin, type Analyzer, type Candidate } from '@lahja/core';

/** A usual spelling for a typed word, with the weighted edit distance between them. */
export interface Suggestion {
  word: string;
  distance: number;
}

const MOST_SUGGESTIONS = 3;
/** Puts distances on the scale of the packs' spelling habits, where 1 is doubtful and 3 is the last resort. */
const LEAST_COST = 1;
const COST_PER_DISTANCE = 2;

/** An analyzer that, where it doubts every reading of a word, also offers those of the word's usual spellings. */
export function assist(analyzer: Analyzer, suggest: (letters: string) => Suggestion[]): Analyzer {
  return {
    dialect: analyzer.dialect,
    knows: analyzer.knows?.bind(analyzer),
    candidates(word) {
      const found = analyzer.candidates(word);
      if (!found.every(isDoubtful)) return found;
      const { letters } = cleanWord(word);
      const offered = suggest(letters)
        .slice(0, MOST_SUGGESTIONS)
        .flatMap(({ word: usual, distance }) =>
          analyzer
            .candidates(usual)
            .filter((candidate) => !isDoubtful(candidate) && candidate.parts === undefined)
            .map((candidate) => retyped(candidate, letters, LEAST_COST + COST_PER_DISTANCE * distance)),
        );
      // Where a pack's habit and a learned edit reach the same reading, it gets the lower cost.
      const all = [...found, ...offered];
      return all.filter((it, at) => !all.some((other, index) => outdoes(other, it, index < at && at >= found.length)));
    },
  };
}

function outdoes(a: Candidate, b: Candidate, winsTies: boolean): boolean {
  return (a.cost < b.cost || (winsTies && a.cost === b.cost)) && isTwin(a, b);
}

/** A candidate of the usual spelling, with its stem placed in the typed letters, so that segments keep them as typed. */
function retyped(candidate: Candidate, letters: string, cost: number): Candidate {
  let same = 0;
  while (same < letters.length && letters[same] === candidate.letters[same]) same++;
  const moved = (at: number): number => Math.max(same, at + letters.length - candidate.letters.length);
  const { stemStart: start, stemEnd: end } = candidate;
  const stemStart = Math.min(start <= same ? start : moved(start), letters.length - 1);
  const stemEnd = Math.max(end <= same && end < candidate.letters.length ? end : moved(end), stemStart + 1);
  return { ...candidate, letters, stemStart, stemEnd, cost: candidate.cost + cost, source: 'respelled' };
}
