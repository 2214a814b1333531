import { chosen, isDoubtful, noteOn, type Candidate, type ReadToken, type ScoredWord } from '@lahja/core';
import type { Convention } from './conventions';
import { isLeftAlone, spellingOf } from './spelling-of';

/** How a word is to be written. */
export interface Spelling {
  /** Its letters, with a space wherever it splits. */
  letters: string;
  /** The likeliest reading that is spelled so. Undefined for a word that is left as it was typed. */
  candidate: Candidate | undefined;
  /** Whether a small change of context could tip the choice. */
  close: boolean;
}

/** A wrong change does more harm than a missed one, so a change needs these odds on its side. */
const NEEDED = 1;
/** More is needed against a word that is well formed as typed, and more again for a far-fetched respelling. */
const NEEDED_IF_WELL_FORMED = 2.3;
const NEEDED_IF_DOUBTFUL = 5.7;
/** To make a well-formed word two letters longer or shorter is to take it for another word: لي for اللي. */
const NEEDED_IF_REPLACED = 50;
/** Other changes count this much against the likeliest one: they agree with it that the typed word is wrong. */
const RIVAL_WEIGHT = 0.4;
/** A choice is close when its odds are within this factor of those needed. */
const CLOSE = 4;
const NEGLIGIBLE = 0.002;

/** A word's spellings by one convention: the typed one first, each with the indexes of its readings. */
function optionsFor(word: ScoredWord, convention: Convention): { letters: string; readings: number[] }[] {
  const spellings = [{ letters: word.letters, readings: [] as number[] }];
  word.candidates.forEach((candidate, at) => {
    if (word.probabilities[at] < NEGLIGIBLE) return;
    const letters = spellingOf(candidate, word.letters, convention);
    const spelling = spellings.find((it) => it.letters === letters);
    if (spelling === undefined) spellings.push({ letters, readings: [at] });
    else spelling.readings.push(at);
  });
  return spellings;
}

/**
 * Chooses a word's spelling in context. Readings that share a spelling add up, so doubt about a word's vowels or tags does
 * not stand in the way of a change that all of them call for.
 */
export function chooseSpelling(read: ReadToken, convention: Convention): Spelling {
  const spellings = noteOn(read.word, convention, () => optionsFor(read.word, convention));
  const typed = spellings[0];
  const asTyped = spellings.length === 1 ? chosen(read) : likeliest(read, typed.readings);
  const kept = asTyped === undefined || isLeftAlone(asTyped) ? undefined : asTyped;
  let change = typed;
  let share = 0;
  let changed = 0;
  for (let at = 1; at < spellings.length; at++) {
    const own = shareOf(read, spellings[at].readings);
    changed += own;
    if (own > share) [change, share] = [spellings[at], own];
  }
  if (change === typed) return { letters: typed.letters, candidate: kept, close: false };

  const candidate = likeliest(read, change.readings)!;
  const against = 1 - changed + RIVAL_WEIGHT * (changed - share);
  const lead = share / Math.max(against, 1e-9) / needed(candidate, kept, change.letters);
  const close = lead > 1 / CLOSE && lead < CLOSE;
  return lead > 1 ? { letters: change.letters, candidate, close } : { letters: typed.letters, candidate: kept, close };
}

function needed(candidate: Candidate, wellFormed: Candidate | undefined, letters: string): number {
  const growth = letters.replaceAll(' ', '').length - candidate.letters.length;
  if (wellFormed !== undefined && candidate.parts === undefined && Math.abs(growth) > 1) return NEEDED_IF_REPLACED;
  // A first alef that was not typed was most likely not said: بدي روح.
  const gainsAlef = wellFormed !== undefined && letters === `ا${candidate.letters}`;
  if (gainsAlef) return NEEDED_IF_REPLACED;
  if (isDoubtful(candidate)) return NEEDED_IF_DOUBTFUL;
  return wellFormed === undefined ? NEEDED : NEEDED_IF_WELL_FORMED;
}

function probabilityOf({ word, probabilities }: ReadToken, at: number): number {
  return at < probabilities.length ? probabilities[at] : word.probabilities[at];
}

function shareOf(read: ReadToken, readings: readonly number[]): number {
  let share = 0;
  for (const at of readings) share += probabilityOf(read, at);
  return share;
}

function likeliest(read: ReadToken, readings: readonly number[]): Candidate | undefined {
  if (readings.length === 0) return undefined;
  let best = readings[0];
  for (const at of readings) if (probabilityOf(read, at) > probabilityOf(read, best)) best = at;
  return read.word.candidates[best];
}
