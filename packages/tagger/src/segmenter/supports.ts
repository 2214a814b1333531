import {
  featuresOf,
  hashText,
  splitLettersBy,
  type Candidate,
  type ReadToken,
  type ScoredWord,
  type Segment,
} from '@lahja/core';
import { descending } from '../probabilities';
import { toSplit, type Split } from './split';

/** A token with its candidates' probabilities in context. */
export type RankedWord = Pick<ReadToken, 'word' | 'probabilities'>;

/** What the rules make of a candidate, and hashes of what else bears on its tags. */
export interface Ruling {
  readonly candidate: Candidate;
  readonly split: Split;
  /** Of the lemma's vowels and added letters, by which a participle or a nisba shows. */
  readonly pattern: number;
  readonly agreement: number;
  readonly person: number;
}

/** A candidate with its probability in context. */
export interface Support extends Ruling {
  readonly probability: number;
}

const MOST_SUPPORTS = 16;

/** The rulings on a word's first candidates. A token that is not a word has none. */
export function rulingsOf({ candidates, letters }: ScoredWord): Ruling[] {
  const rulings: Ruling[] = [];
  for (const candidate of candidates.slice(0, MOST_SUPPORTS)) {
    const { asp, per, num, gen } = featuresOf(candidate);
    const segments = splitLettersBy(candidate, letters, 'farasa');
    rulings.push({
      candidate,
      split: rulings.find(({ split }) => areSame(split.segments, segments))?.split ?? toSplit(segments),
      pattern: hashText(candidate.stem.lexeme.lemma.replace(/(?!^م)[^اوية\u064b-\u0652]/g, '-')),
      agreement: hashText(`${asp} ${num} ${gen}`),
      person: hashText(`${asp} ${per} ${num}`),
    });
  }
  return rulings;
}

/** A word's rulings with their probabilities in context, best first. */
export function supportsOf({ word, probabilities }: RankedWord, rulings: readonly Ruling[]): Support[] {
  const shares = rulings.map((_, at) => (at < probabilities.length ? probabilities : word.probabilities)[at]);
  return descending(shares).map((at) => {
    const { candidate, split, pattern, agreement, person } = rulings[at];
    return { candidate, split, pattern, agreement, person, probability: shares[at] };
  });
}

function areSame(a: readonly Segment[], b: readonly Segment[]): boolean {
  return a.length === b.length && a.every(({ text, tag }, at) => text === b[at].text && tag === b[at].tag);
}
