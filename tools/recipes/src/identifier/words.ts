import { cleanWord, tokenize } from '@lahja/core';

/** The plain letters of a line's Arabic words, as the engine gives them to an identifier. */
export function arabicWords(line: string): string[] {
  return tokenize(line)
    .filter((token) => token.kind === 'word')
    .map((token) => cleanWord(token.text).letters);
}
