import { hashText, isDoubtful, mix, type Candidate } from '@lahja/core';
import { corpusFeatures, hasCorpus, isHome } from './corpus-features';
import type { FeatureSink } from './feature-list';
import { frequencyKeys } from './frequency-keys';
import type { WeightSource } from './weights';

/** What a word's candidates have in common. */
export interface WordShape {
  hash: number;
  lowestCost: number;
  known: boolean;
  /** The highest frequency of a lexeme that reads a long word as it was typed, times the word's excess of letters. */
  rival: number;
  /** Whether the model has a corpus to compare the word with. */
  counted: boolean;
}

/** Each kind of feature has its own seed. A stored weight means nothing without it, so seeds are named, not numbered. */
const seed = (name: string): number => hashText(`word.${name}`);
export const COST = seed('cost');
export const FREQUENCY = seed('frequency');
export const PREFIX_SHARE = seed('prefix share');
export const FORM_SHARE = seed('form share');
/** The longer a word is, the less likely that a name happens to be spelled like it. */
export const NEEDLESS_GUESS = seed('needless guess');
/** And the commoner the word that it is spelled like. */
export const RIVAL = seed('rival');
const LONGEST_SHORT = 4;
const GUESS_LENGTH = seed('guess length');
const STANDARD_FREQUENCY = seed('standard frequency');
const ORIGIN = seed('origin');
const EXCESS = seed('excess');
const PREFIX = seed('prefix');
const SUFFIX = seed('suffix');
const TAG = seed('tag');
const KEY = seed('key');
const LEMMA = seed('lemma');
const KEY_PREFIX = seed('key and prefix');
const KEY_FORM = seed('key and form');
const WORD_LEMMA = seed('word and lemma');
const WORD_TAG = seed('word and tag');
const LENGTH = seed('length');
const START = seed('start');
const END = seed('end');
const PARTS = seed('parts');

export function shapeOf(letters: string, candidates: readonly Candidate[], counts: WeightSource): WordShape {
  let lowestCost = 9;
  let known = false;
  let rival = 0;
  for (const candidate of candidates) {
    if (candidate.source !== 'guess') lowestCost = Math.min(lowestCost, candidate.cost);
    known ||= !isDoubtful(candidate);
    if (candidate.source !== 'lexicon' || letters.length <= LONGEST_SHORT) continue;
    rival = Math.max(
      rival,
      (counts.get(frequencyKeys.lexeme(candidate.stem.lexeme)) / 4) * (letters.length - LONGEST_SHORT),
    );
  }
  return { hash: hashText(letters), lowestCost, known, rival, counted: hasCorpus(counts) };
}

/** The features of a candidate that need no context. Counts are scaled to about one, so that one learning rate suits all. */
export function wordFeatures(
  candidate: Candidate,
  word: WordShape,
  dialect: string,
  counts: WeightSource,
  sink: FeatureSink,
): void {
  const { prefix, stem, suffix, cost, letters, stemStart, stemEnd, parts } = candidate;
  const { lexeme } = stem;
  const guessed = candidate.source === 'guess';
  const frequency = counts.get(frequencyKeys.lexeme(lexeme)) / 4;
  const standard = counts.get(frequencyKeys.standard(lexeme)) / 4;
  const foreign = candidate.dialect !== dialect && !isHome(counts, candidate.dialect);
  const layer = guessed ? 3 + Number(word.known) : foreign ? 2 : Number(candidate.borrowed);

  sink.add(COST, cost);
  sink.add(FREQUENCY, frequency);
  sink.add(mix(FREQUENCY, layer), frequency);
  sink.add(mix(STANDARD_FREQUENCY, layer), standard);
  sink.add(PREFIX_SHARE, counts.get(frequencyKeys.prefix(candidate)) / 4);
  sink.add(FORM_SHARE, counts.get(frequencyKeys.form(candidate)) / 4);
  sink.add(mix(ORIGIN, layer * 4 + Number(lexeme.written) * 2 + Number(frequency > 0)), 1);
  sink.add(mix(mix(ORIGIN, lexeme.posHash), layer), 1);
  sink.add(mix(EXCESS, guessed ? -1 - Math.round(word.lowestCost * 2) : Math.round((cost - word.lowestCost) * 5)), 1);

  const form = mix(stem.hash, suffix.hash);
  const tag = mix(form, prefix.hash);
  sink.add(mix(mix(PREFIX, prefix.keyHash), prefix.hash), 1);
  sink.add(mix(mix(SUFFIX, suffix.keyHash), suffix.hash), 1);
  sink.add(mix(TAG, tag), 1);
  sink.add(mix(mix(LENGTH, lexeme.posHash), Math.min(stemEnd - stemStart, 8) * 2 + Number(guessed)), 1);
  sink.add(mix(KEY, lexeme.keyHash), 1);
  sink.add(mix(mix(WORD_LEMMA, word.hash), lexeme.hash), 1);
  if (guessed) {
    sink.add(word.known ? NEEDLESS_GUESS : GUESS_LENGTH, (stemEnd - stemStart) / 4 - 1);
    sink.add(RIVAL, word.rival / 2);
    sink.add(mix(mix(START, lexeme.posHash), hashText(letters, stemStart, stemStart + 1)), 1);
    sink.add(mix(mix(START, lexeme.posHash), hashText(letters, stemStart, Math.min(stemStart + 2, stemEnd))), 1);
    sink.add(mix(mix(END, lexeme.posHash), hashText(letters, stemEnd - 1, stemEnd)), 1);
    sink.add(mix(mix(END, lexeme.posHash), hashText(letters, Math.max(stemEnd - 2, stemStart), stemEnd)), 1);
  } else {
    sink.add(mix(LEMMA, lexeme.hash), 1);
    sink.add(mix(mix(KEY_PREFIX, lexeme.keyHash), prefix.hash), 1);
    sink.add(mix(mix(KEY_FORM, lexeme.keyHash), form), 1);
    sink.add(mix(mix(WORD_TAG, word.hash), tag), 1);
  }
  if (word.counted) corpusFeatures(candidate, dialect, counts, sink);
  if (parts !== undefined) {
    const rarest = Math.min(...parts.map((part) => counts.get(frequencyKeys.lexeme(part.stem.lexeme))));
    sink.add(mix(PARTS, parts.length), 1);
    sink.add(PARTS, rarest / 4);
    sink.add(mix(PARTS, parts[0].stem.lexeme.keyHash), 1);
  }
}
