import { Cache, chosen, type Candidate, type RawToken, type ReadToken } from '@lahja/core';
import { phraseKey } from './tables/phrases';

/** A token, or one of several words that were typed together, with its likely readings. */
export interface Position extends RawToken {
  /** Its plain letters, and those as phrases are looked up. */
  letters: string;
  key: string;
  readings: { candidate: Candidate; probability: number }[];
  selected: boolean;
}

const LEAST_PROBABILITY = 0.05;
const MOST_READINGS = 4;

const keys = new Cache(30_000, phraseKey);

export function positionOf({ token, word, probabilities, best }: ReadToken, selected: boolean): Position {
  const readings: Position['readings'] = [];
  for (let at = 0; at < word.candidates.length; at++) {
    const candidate = word.candidates[at];
    const probability = probabilities[at] ?? 0;
    if ((at === best || probability >= LEAST_PROBABILITY) && candidate.parts === undefined)
      readings.push({ candidate, probability });
  }
  readings.sort((a, b) => b.probability - a.probability).splice(MOST_READINGS);
  const { start, end, text, kind } = token;
  const letters = kind === 'word' ? word.letters : text;
  return { start, end, text, kind, letters, key: keys.get(letters), readings, selected };
}

/** A position for each word of a token such as ياعم, if it is read as several. */
export function partsOf(read: ReadToken): Position[] | undefined {
  const parts = chosen(read)?.parts;
  const { start, text } = read.token;
  if (parts === undefined || parts.map((part) => part.letters).join('') !== text) return undefined;
  let end = start;
  return parts.map((candidate) => ({
    start: end,
    end: (end += candidate.letters.length),
    text: candidate.letters,
    kind: 'word',
    letters: candidate.letters,
    key: phraseKey(candidate.letters),
    readings: [{ candidate, probability: 1 }],
    selected: true,
  }));
}
