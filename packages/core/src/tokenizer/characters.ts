// Classes of character, as bits, so that one mask tests for several.
export const SPACE = 1;
export const ARABIC = 2;
/** A vowel mark, an accent or any other character that sits on the one before. */
export const MARK = 4;
/** The stroke that stretches a word: جمـــيل. */
export const TATWEEL = 8;
/** Joiners and direction marks. */
export const INVISIBLE = 16;
export const DIGIT = 32;
/** A letter of any script but Arabic. */
export const FOREIGN = 64;
export const EMOJI = 128;
export const PUNCTUATION = 256;
export const UNDERSCORE = 512;
export const OTHER = 1024;

/** The first pattern that matches gives the class. */
const RULES: readonly (readonly [RegExp, number])[] = [
  [/\s/u, SPACE],
  [/\u0640/u, TATWEEL],
  [/_/u, UNDERSCORE],
  // Unicode calls the Quran's small letters and the presentation forms of vowel marks letters.
  [/[\p{M}\u06e5\u06e6\ufc5e-\ufc63\ufcf2-\ufcf4\ufe70-\ufe7f]/u, MARK],
  [/\p{Cf}/u, INVISIBLE],
  // ﷺ and ﷻ stand for whole phrases.
  [/[\ufdfa\ufdfb]/u, OTHER],
  [/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u2600-\u2767]/u, EMOJI],
  [/(?=\p{Script=Arabic})\p{L}/u, ARABIC],
  [/\p{L}/u, FOREIGN],
  [/\p{N}/u, DIGIT],
  [/[\p{P}\p{Sm}\p{Sc}\p{Sk}]/u, PUNCTUATION],
];

/** Filled as characters are met: classifying all of Unicode would slow every start. */
const known = new Uint16Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (known[codePoint] = RULES.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER);
}

/** The class of the character that starts at `at`. Beyond the text's ends there is only space. */
export function classAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return SPACE;
  const codePoint = text.codePointAt(at)!;
  return known[codePoint] || classify(codePoint);
}

/** Where the character that starts at `at` ends. */
export function step(text: string, at: number): number {
  return at + (text.codePointAt(at)! > 0xffff ? 2 : 1);
}

/** Where the run of characters of the given classes, starting at `at`, ends. */
export function skip(text: string, at: number, classes: number): number {
  while (at < text.length) {
    const codePoint = text.codePointAt(at)!;
    if (((known[codePoint] || classify(codePoint)) & classes) === 0) break;
    at += codePoint > 0xffff ? 2 : 1;
  }
  return at;
}

/** Where a sticky pattern's match at `at` ends, or `at` if there is none. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}
