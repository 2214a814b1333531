import { foldLetters, toWorkingForm, type Row } from '@lahja/core';
import { headOf, WORD_FEATURES, type Phrase, type Word, type WordFeature } from '../word';
import { ABSENT, checkValue, readPairs } from './pairs';

export type TestKey = WordFeature | 'lemma' | 'pos' | 'was' | 'from' | 'typed';

/** Asks that something about a word has one of some values, or none of them. */
export interface Test {
  key: TestKey;
  values: ReadonlySet<string>;
  wanted: boolean;
}

/** What a rule asks of one word or phrase. */
export interface Slot {
  /** Whether it is only looked at, and not rewritten. */
  context: boolean;
  /** Of the phrase's head, and of its last word. */
  tests: readonly Test[];
  ends: Test | undefined;
}

export type Sets = ReadonlyMap<string, readonly string[]>;

const KEYS = ['ends', 'sentence', 'lemma', 'pos', 'was', 'from', 'typed', ...WORD_FEATURES] as const;

export function valueOf(word: Word, key: TestKey): string {
  switch (key) {
    case 'lemma':
      return word.lemma;
    case 'pos':
      return word.pos || ABSENT;
    case 'was':
      return word.origin.pos || ABSENT;
    case 'from':
      return word.origin.lemma || ABSENT;
    case 'typed':
      return word.origin.typed || ABSENT;
    default:
      return word.features[key] || ABSENT;
  }
}

/** A value with vowels names one lemma, as أَنَّ does. One without stands for all with its letters. */
export function accepts({ key, values, wanted }: Test, value: string, letters: string): boolean {
  return (values.has(value) || (key === 'lemma' && values.has(letters))) === wanted;
}

function passes(test: Test, word: Word): boolean {
  return accepts(test, valueOf(word, test.key), word.letters);
}

export function endFits({ ends }: Slot, { words }: Phrase): boolean {
  return ends === undefined || passes(ends, words[words.length - 1]);
}

export function fits(slot: Slot, phrase: Phrase): boolean {
  const head = headOf(phrase);
  for (const test of slot.tests) if (!passes(test, head)) return false;
  return endFits(slot, phrase);
}

function readTest(row: Row, key: TestKey, text: string, sets: Sets): Test {
  const listed = text
    .replace(/^!/, '')
    .split(',')
    .flatMap((it) => (it[0] === '@' ? sets.get(row.choice(it.slice(1), [...sets.keys()], 'a set'))! : it));
  for (const value of listed) checkValue(row, key, value);
  const values = new Set(listed.map(key === 'from' || key === 'typed' ? foldLetters : toWorkingForm));
  return { key, values, wanted: !text.startsWith('!') };
}

/** Reads a rule's `match`. */
export function readSlots(row: Row, match: string, sets: Sets): Slot[] {
  if (!/^(\([^()[\]]*\) *)*(\[[^()[\]]*\] *)+(\([^()[\]]*\) *)*$/.test(match)) {
    row.fail(`expected [words to rewrite], with any (context) before and after them, got "${match}".`);
  }
  return [...match.matchAll(/([[(])(.*?)[\])]/g)].map(([, bracket, body]) => {
    const pairs = readPairs(row, body, KEYS);
    const ends = pairs.find(([key]) => key === 'ends');
    return {
      context: bracket === '(',
      tests: pairs.flatMap(([key, text]) =>
        key === 'ends' || key === 'sentence' ? [] : readTest(row, key, text, sets),
      ),
      ends: ends && readTest(row, 'lemma', ends[1], sets),
    };
  });
}
