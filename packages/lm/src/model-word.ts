import { cleanWord, type RawToken, tokenize } from '@lahja/core';

/** Each sign that the model knows, and those that it stands for. In order: ؟! is a question, and !.. is a cry. */
const SIGNS: [sign: string, typed: RegExp][] = [
  ['؟', /[?؟？]/],
  ['!', /[!！]/],
  ['.', /[.…۔。]/],
  ['،', /[,،;؛٬]/],
  [':', /:/],
  // Right-to-left writers use either quotation mark at either end.
  ['"', /["'\p{Pi}\p{Pf}]/u],
  ['(', /\p{Ps}/u],
  [')', /\p{Pe}/u],
  ['-', /\p{Pd}/u],
  ['%', /[%٪]/],
];

/**
 * The word that the shipped model has for a token: an Arabic word's plain letters, with hamza, ة and ى as typed; one
 * sign for each sort of punctuation; `<number>`; `<foreign>` for what stands where a name could; else `<symbol>`.
 *
 * @example
 * modelWord({ text: 'أُريـدُ', kind: 'word' }); // 'أريد'
 */
export function modelWord({ text, kind }: Pick<RawToken, 'text' | 'kind'>): string {
  switch (kind) {
    case 'word':
      return cleanWord(text).letters || '<symbol>';
    case 'number':
      return '<number>';
    case 'foreign':
    case 'mention':
    case 'hashtag':
    case 'url':
      return '<foreign>';
    case 'punctuation':
      return SIGNS.find(([, typed]) => typed.test(text))?.[0] ?? '<symbol>';
    default:
      return '<symbol>';
  }
}

/** The model's word for each token of a text. */
export function modelWords(text: string): string[] {
  return tokenize(text).map(modelWord);
}
