import { featuresOf, hashText, splitLettersBy, type Candidate, type ReadToken } from '@lahja/core';
import { descending } from '../probabilities';
import { toSplit, type Split } from './split';

/** A token with its candidates' probabilities in context. */
export type RankedWord = Pick<ReadToken, 'word' | 'probabilities'>;

/** What the rules make of a candidate, and hashes of what else bears on its tags. */
interface Ruling {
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

const rulings = new WeakMap<Candidate, Ruling>();

/** A word's likeliest candidates, best first. A token that is not a word has none. */
export function supportsOf({ word, probabilities }: RankedWord): Support[] {
  const shares = word.candidates.slice(0, MOST_SUPPORTS).map((_, at) => probabilities[at] ?? word.probabilities[at]);
  return descending(shares).map((at) => {
    const { candidate, split, pattern, agreement, person } = rulingOf(word.candidates[at], word.letters);
    return { candidate, split, pattern, agreement, person, probability: shares[at] };
  });
}

function rulingOf(candidate: Candidate, letters: string): Ruling {
  let ruling = rulings.get(candidate);
  if (ruling === undefined) {
    const { asp, per, num, gen } = featuresOf(candidate);
    ruling = {
      candidate,
      split: toSplit(splitLettersBy(candidate, letters, 'farasa')),
      pattern: hashText(candidate.stem.lexeme.lemma.replace(/(?!^م)[^اوية\u064b-\u0652]/g, '-')),
      agreement: hashText(`${asp} ${num} ${gen}`),
      person: hashText(`${asp} ${per} ${num}`),
    };
    rulings.set(candidate, ruling);
  }
  return ruling;
}
