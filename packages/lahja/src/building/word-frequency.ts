import type { Lexicon } from '@lahja/core';
import { frequencyKeys, logFrequency } from '@lahja/tagger';

/** Someone took the trouble to list a word, so it is taken to occur this often in a million words of their text. */
const LISTED_FREQUENCY = 30;

/** A model's entries for the words that a lexicon has from a word list, which no corpus counted. */
export function listedFrequencies(lexicon: Lexicon): [number, number][] {
  const lexemes = Array.from({ length: lexicon.size }, (_, index) => lexicon.lexeme(index));
  return lexemes
    .filter(({ written }) => written)
    .map((it) => [frequencyKeys.lexeme(it), logFrequency(LISTED_FREQUENCY)]);
}
