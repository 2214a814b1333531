import { foldLetters, hashText, mix, unlengthened } from '@lahja/core';

const SHORTEST_GRAM = 2;
const LONGEST_GRAM = 5;
const FOLDED_WORD = 1;
const TYPED_WORD = 2;

/**
 * The hashes of a word and of its letter n-grams, the word's own first. Hamza, ة and ى mostly tell how careful a writer
 * is, so only one feature sees them: enough to tell إلى "to" from الي "which".
 */
export function spellingFeatures(letters: string): number[] {
  const typed = unlengthened(letters);
  const word = `<${foldLetters(typed)}>`;
  const features = [mix(FOLDED_WORD, hashText(word)), mix(TYPED_WORD, hashText(typed))];
  for (let size = SHORTEST_GRAM; size <= LONGEST_GRAM && size < word.length; size++) {
    for (let at = 0; at + size <= word.length; at++) features.push(hashText(word, at, at + size));
  }
  return features;
}
