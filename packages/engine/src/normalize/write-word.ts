import { alignMarks, cleanWord } from '@lahja/core';

/** Tatweel inside a word, ligatures and other presentation forms, joiners, combining hamzas, and other keyboards' letters. */
const DECORATION = /ـ+[^ـ]|[^\u0621-\u0652\u0670\u0671\u06d6-\u06edپچژڤگ]/;

/** A typed word in other letters, with the vowel marks that its writer gave it. */
export function writeWord(typed: string, letters: string): string {
  if (typed === letters) return typed;
  const clean = cleanWord(typed);
  if (clean.letters === letters && !DECORATION.test(typed)) return typed;
  // In هـ and الـ, a last tatweel shows that the letters are an abbreviation or a clitic.
  const tail = letters === clean.letters && letters.length <= 3 && typed.endsWith('ـ') ? 'ـ' : '';
  if (clean.marks === undefined) return letters + tail;
  const vowelled = [...clean.letters].map((letter, at) => letter + clean.marks![at]).join('');
  const marks = alignMarks(letters.replaceAll(' ', ''), vowelled);
  let next = 0;
  return letters.replace(/[^ ]/g, (letter) => letter + (marks[next++] ?? '')) + tail;
}
