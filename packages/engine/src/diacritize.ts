import { alignMarks, chosen, cleanWord, isMark, realizeOnce, SHADDA, type Reading } from '@lahja/core';
import type { Rewrite } from './results';
import { rewrite } from './rewrite';

/** Adds each word's vowels to its letters as typed. Marks that were typed stay. */
export function diacritize({ text, tokens }: Reading): Rewrite {
  const edits = tokens.flatMap((read) => {
    const candidate = chosen(read);
    const { start, end } = read.token;
    return candidate === undefined ? [] : { start, end, text: withMarks(read.token.text, realizeOnce(candidate).diac) };
  });
  return rewrite(text, edits);
}

function withMarks(word: string, diac: string): string {
  const { letters, marks: typed, offsets } = cleanWord(word);
  let result = '';
  let copied = 0;
  alignMarks(letters, diac).forEach((marks = '', at) => {
    const own = typed?.[at] ?? '';
    const missing = own === '' ? marks : own === SHADDA ? marks.replace(SHADDA, '') : '';
    // A ligature such as ﻻ holds two letters, and has no room for the first one's marks.
    if (missing === '' || (offsets !== undefined && offsets[at + 1] === offsets[at])) return;
    let end = (offsets?.[at] ?? at) + 1;
    while (isMark(word.charCodeAt(end)) || /[\u0653-\u0655]/.test(word[end] ?? '')) end++;
    result += word.slice(copied, end) + missing;
    copied = end;
  });
  return result + word.slice(copied);
}
