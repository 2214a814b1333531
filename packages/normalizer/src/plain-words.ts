import { cleanWord, contextName, tokenize } from '@lahja/core';

/**
 * A text's tokens as vectors spell them: a word is its plain letters as typed, punctuation is its first sign, and any
 * other token is its kind.
 *
 * @example
 * plainWords('جمـيلٌ؟ 3 😂'); // ['جميل', '?', '<number>', '<emoji>']
 */
export function plainWords(text: string): string[] {
  return tokenize(text).map((token) => (token.kind === 'word' && cleanWord(token.text).letters) || contextName(token));
}

/** Whether a token of a vocabulary is an Arabic word in plain letters. Only those are mapped. */
export function isPlainWord(word: string): boolean {
  return /^[\u0621-\u063a\u0641-\u064aپچژڤگ]{1,100}$/.test(word);
}
