export const FATHA = '\u064e';
export const DAMMA = '\u064f';
export const KASRA = '\u0650';
export const SHADDA = '\u0651';
export const SUKUN = '\u0652';

const MARKS = /[\u064b-\u0652\u0670]/g;
const FOLDS: Record<string, string> = { أ: 'ا', إ: 'ا', آ: 'ا', ٱ: 'ا', ى: 'ي', ة: 'ه' };

/** Whether a UTF-16 code unit is a vowel mark, a shadda or a sukun. */
export function isMark(code: number): boolean {
  return (code >= 0x64b && code <= 0x652) || code === 0x670;
}

/** The text without its vowel marks: كُتُب becomes كتب. */
export function stripMarks(text: string): string {
  return text.replace(MARKS, '');
}

/** The letters alone, without the distinctions that writers often ignore: أ إ آ ٱ become ا, ى becomes ي, and ة becomes ه. */
export function foldLetters(text: string): string {
  return stripMarks(text).replace(/[أإآٱىة]/g, (letter) => FOLDS[letter]);
}

/** Splits a vowelled word into letters, each with the marks that follow it. Marks with no letter before them come first. */
export function splitLetters(word: string): string[] {
  return word.match(/[^\u064b-\u0652\u0670][\u064b-\u0652\u0670]*|[\u064b-\u0652\u0670]+/g) ?? [];
}

/** The order in which tables and rules spell marks: shadda before its vowel, and no fatha before alef. */
export function toWorkingForm(word: string): string {
  return word
    .normalize('NFC')
    .replace(/([\u064b-\u0650])\u0651/g, '\u0651$1')
    .replace(/\u064e(?=ا)/g, '');
}

/** The order in which results spell marks: Unicode's NFC, where the vowel comes before its shadda. */
export function toResultForm(word: string): string {
  return word.includes(SHADDA) ? word.replace(/\u0651([\u064b-\u0650])/g, '$1\u0651') : word;
}
