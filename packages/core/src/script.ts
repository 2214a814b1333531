import { textOf, unitAt } from './code-units';

export const FATHA = '\u064e';
export const DAMMA = '\u064f';
export const KASRA = '\u0650';
export const SHADDA = '\u0651';
export const SUKUN = '\u0652';

const FOLDS = { أ: 'ا', إ: 'ا', آ: 'ا', ٱ: 'ا', ى: 'ي', ة: 'ه' };

const BLOCK = 0x600;
const DROPPED = 0;
/** What each code unit of the Arabic block becomes without marks, and folded too. */
const UNMARKED = Uint16Array.from({ length: 256 }, (_, low) => (isMark(BLOCK + low) ? DROPPED : BLOCK + low));
const FOLDED = UNMARKED.slice();
for (const [letter, plain] of Object.entries(FOLDS)) FOLDED[letter.charCodeAt(0) - BLOCK] = plain.charCodeAt(0);

const wordUnits = new Uint16Array(128);

function mapped(text: string, table: Uint16Array): string {
  const units = text.length <= wordUnits.length ? wordUnits : new Uint16Array(text.length);
  let length = 0;
  let changes = 0;
  for (let at = 0, end = text.length; at < end; at++) {
    const code = unitAt(text, at);
    const unit = (units[length] = (code & 0xff00) === BLOCK ? table[code & 0xff] : code);
    changes |= unit ^ code;
    length += Number(unit !== DROPPED || code === DROPPED);
  }
  return changes === 0 ? text : textOf(units, 0, length);
}

/** Whether a UTF-16 code unit is a vowel mark, a shadda or a sukun. */
export function isMark(code: number): boolean {
  return (code >= 0x64b && code <= 0x652) || code === 0x670;
}

/** The text without its vowel marks: كُتُب becomes كتب. */
export function stripMarks(text: string): string {
  return mapped(text, UNMARKED);
}

/** The letters alone, without the distinctions that writers often ignore: أ إ آ ٱ become ا, ى becomes ي, and ة becomes ه. */
export function foldLetters(text: string): string {
  return mapped(text, FOLDED);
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
  for (let at = word.indexOf(SHADDA); at >= 0 && at + 1 < word.length; at = word.indexOf(SHADDA, at + 1)) {
    const next = word.charCodeAt(at + 1);
    if (next >= 0x64b && next <= 0x650) word = word.slice(0, at) + word[++at] + SHADDA + word.slice(at + 1);
  }
  return word;
}
