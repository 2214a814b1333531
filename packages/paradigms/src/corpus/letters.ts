/** Whether a token has an Arabic letter, as Arabic punctuation and digits don't. */
export function isArabic(text: string): boolean {
  return /(?=\p{L})\p{Script=Arabic}/u.test(text);
}
