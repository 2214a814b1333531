import { isMark } from './script';
import { ARABIC, classAt, MARK, step } from './tokenizer/characters';

/** A typed word, taken apart into what the lexicon looks up and what was typed around it. */
export interface CleanWord {
  /** The plain Arabic letters. Repeated letters stay repeated. */
  letters: string;
  /** The vowel marks typed on each letter, or undefined when there are none. */
  marks: string[] | undefined;
  /** Where each letter starts in the typed word, or undefined when `letters` is the typed word. */
  offsets: number[] | undefined;
}

const NOT_PLAIN = /[^\u0621-\u063a\u0641-\u064aپچژڤگ]/;

/** Each plain letter, and the letters that Persian, Urdu, Kurdish and Maghrebi keyboards or decoration put for it. */
const VARIANTS: Record<string, string> = {
  ا: 'ٱ',
  أ: 'ٲ',
  إ: 'ٳ',
  ئ: 'ۓ',
  ب: 'ٮٻڀ',
  ة: 'ۀۂۃ',
  ت: 'ٹٺټ',
  ث: 'ٽٿ',
  ج: 'ڃڄ',
  ح: 'ځ',
  خ: 'ڂڅ',
  د: 'ڈډڊڋڍ',
  ذ: 'ڌڎڏ',
  ر: 'ڑڒړڔڕږ',
  ز: 'ڗڙ',
  س: 'ښڛ',
  ش: 'ڜۺ',
  ص: 'ڝ',
  ض: 'ڞۻ',
  ظ: 'ڟ',
  غ: 'ڠۼ',
  ف: 'ڡڢڣ',
  ق: 'ٯڧ',
  ك: 'کڪګڬڮػؼ',
  ل: 'ڵڶڷڸ',
  ن: 'ڹںڻڼڽ',
  ه: 'ھہەۿ',
  و: 'ۄۅۆۇۈۉۊۋۏ',
  ي: 'یۍێېۑےؠؽؾؿ',
  چ: 'ڇ',
  ڤ: 'ڥڦ',
  گ: 'ڨڭݣڰڱڲڳڴ',
};
const PLAIN = new Map(Object.entries(VARIANTS).flatMap(([plain, all]) => [...all].map((variant) => [variant, plain])));

const HAMZA_ABOVE = '\u0654';
/** A letter with a combining madda or hamza, and the one letter that they make. */
const COMPOSED = new Map([
  ['ا\u0653', 'آ'],
  ['ا\u0654', 'أ'],
  ['ا\u0655', 'إ'],
  ['و\u0654', 'ؤ'],
  ['ي\u0654', 'ئ'],
  ['ى\u0654', 'ئ'],
  ['ه\u0654', 'ة'],
]);

/** The ordinary letters and marks that the character at `at` stands for, if any. */
function expand(text: string, at: number): string {
  if (!(classAt(text, at) & (ARABIC | MARK))) return '';
  // A tatweel is the seat of the hamza in شيـٔا.
  if (text[at] === HAMZA_ABOVE && text[at - 1] === 'ـ') return 'ئ';
  // Some fonts draw ﷲ without its alef, so writers type one before it.
  if (text[at] === '\ufdf2' && (text[at - 1] === 'ا' || text[at - 1] === '\ufe8d')) return 'لله';
  return text.charCodeAt(at) < 0xd800 ? text[at] : text.slice(at, step(text, at)).normalize('NFKC');
}

/**
 * Reduces a typed word to its plain Arabic letters, keeping its vowel marks and offsets beside them.
 *
 * @example
 * cleanWord('کُتـب'); // { letters: 'كتب', marks: ['ُ', '', ''], offsets: [0, 2, 4] }
 */
export function cleanWord(text: string): CleanWord {
  if (!NOT_PLAIN.test(text)) return { letters: text, marks: undefined, offsets: undefined };
  const found: string[] = [];
  const marks: string[] = [];
  const offsets: number[] = [];
  for (let at = 0; at < text.length; at = step(text, at)) {
    for (const character of expand(text, at)) {
      const last = found.length - 1;
      if (classAt(character, 0) === ARABIC) {
        found.push(PLAIN.get(character) ?? character);
        marks.push('');
        offsets.push(at);
      } else if (last >= 0) {
        if (!isMark(character.charCodeAt(0))) found[last] = COMPOSED.get(found[last] + character) ?? found[last];
        else if (!marks[last].includes(character)) marks[last] += character;
      }
    }
  }
  const letters = found.join('');
  return { letters, marks: marks.some(Boolean) ? marks : undefined, offsets: letters === text ? undefined : offsets };
}
