import { stripMarks } from '@lahja/core';

/** Whether a token has an Arabic letter, as Arabic punctuation and digits don't. */
export function isArabic(text: string): boolean {
  return /(?=\p{L})\p{Script=Arabic}/u.test(text);
}

/** A form as it is typed: without its marks, and without the spaces that conventional spelling puts in a word. */
export function lettersOf(form: string): string {
  return stripMarks(form).replaceAll(' ', '');
}
