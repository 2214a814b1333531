import { hashText, mix } from '@lahja/core';

/** How people depart from conventional spelling: مدرسة as مدرسه, كثير as كتير, حلو as حلووو. */
const SLIPS: [RegExp, string][] = [
  [/[أإآ]/, 'ا'],
  [/^ا(?!ل)/, 'أ'],
  [/ة$/, 'ه'],
  [/ه$/, 'ة'],
  [/ه$/, 'و'],
  [/ي$/, 'ى'],
  [/ى$/, 'ي'],
  [/ى$/, 'ا'],
  [/وا$/, 'و'],
  [/ث/, 'ت'],
  [/ذ/, 'د'],
  [/ذ/, 'ز'],
  [/ظ/, 'ض'],
  [/ض/, 'ظ'],
  [/ق/, 'ئ'],
  [/ئ/, 'ي'],
  [/(?<=.)[اوي]/, '$&$&$&'],
];

/** A word with one of the slips that it is open to. The same word always gets the same one. */
export function misspell(word: string): string {
  const possible = SLIPS.filter(([pattern]) => pattern.test(word));
  if (possible.length === 0) return word;
  const [pattern, replacement] = possible[Math.abs(mix(hashText(word), 1)) % possible.length];
  return word.replace(pattern, replacement);
}
