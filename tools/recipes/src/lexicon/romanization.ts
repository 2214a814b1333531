import { stripMarks } from '@lahja/core';
import { dialectSpelling } from './spelling';

/** The sounds that each letter has in the dialects, without the dots that mark emphasis. */
// prettier-ignore
const SOUNDS: Record<string, string> = {
  ب: 'bp', پ: 'p', ت: 't', ث: 'ts', ج: 'jgžčy', چ: 'čjg', ح: 'hħ', خ: 'kx', د: 'd', ذ: 'dz', ر: 'r', ز: 'z',
  س: 's', ش: 'šč', ص: 'sz', ض: 'dz', ط: 't', ظ: 'zd', ع: 'ʕ', غ: 'g', ف: 'fv', ڤ: 'v', ق: 'qgʔjk', ك: 'kčg',
  گ: 'g', ل: 'l', م: 'm', ن: 'nm', ه: 'h', و: 'w', ي: 'y', ء: 'ʔ', أ: 'ʔ', إ: 'ʔ', ؤ: 'ʔw', ئ: 'ʔy', ا: 'ʔ',
};
const SHORT: Record<string, string> = { a: 'َ', i: 'ِ', e: 'ِ', ə: 'ِ', u: 'ُ', o: 'ُ' };
/** A vowel with the letter that writes it. The tables write ē and ō as diphthongs. */
// prettier-ignore
const WRITTEN: Record<string, string> = {
  āا: 'ا', aا: 'ا', āى: 'َى', aى: 'َى', īي: 'ِي', iي: 'ِي', eي: 'ِي', ēي: 'َي', ūو: 'ُو', uو: 'ُو', oو: 'ُو', ōو: 'َو',
  aة: 'َة', eة: 'َة', iة: 'َة', āة: 'اة',
};

function sounds(romanization: string): string {
  return romanization
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0301\u0323\u0331-]|(?<=g)\u0304/g, '')
    .normalize('NFC')
    .replace(/[ʾʼ']/g, 'ʔ')
    .replaceAll('ʿ', 'ʕ');
}

/** Puts a romanization's vowels on a word's letters: كفة and kaffe give كَفَّة. Nothing, if they are different words. */
export function vowelFromRomanization(word: string, romanization: string): string | undefined {
  const typed = stripMarks(word).replace(/^آ/, 'أا').replace(/^إ/, 'ا');
  let spoken = sounds(romanization);
  // An initial alef may be heard as a vowel alone, or not at all (stafsar).
  if (/^[اأ]/.test(typed) && !spoken.startsWith('ʔ')) spoken = `ʔ${/^[aeiouāēīōū]/.test(spoken) ? '' : 'i'}${spoken}`;
  const vowelled = align(typed, spoken);
  return vowelled && dialectSpelling(vowelled.replace(/^أا/, 'آ'));
}

/** Matches one consonant and its vowel, then the rest. */
function align(typed: string, spoken: string): string | undefined {
  if (typed === '' || spoken === '') return typed === spoken ? '' : undefined;
  const [letter = '', next = ''] = typed;
  if (!SOUNDS[letter]?.includes(spoken.charAt(0))) return undefined;
  for (const length of spoken[0] === spoken[1] ? [2, 1] : [1]) {
    const vowel = spoken.charAt(length);
    const readings: [marks: string | undefined, letters: number, sounds: number][] = [
      [WRITTEN[vowel + next], 2, length + 1],
      [SHORT[vowel], 1, length + 1],
      ['', 1, length],
    ];
    for (const [marks, letters, heard] of readings) {
      const rest = marks === undefined ? undefined : align(typed.slice(letters), spoken.slice(heard));
      if (rest !== undefined) return `${letter}${length === 2 ? 'ّ' : ''}${marks}${rest}`;
    }
  }
  return undefined;
}
