import type { RawToken, TokenKind } from '../types';
import { addressEnd } from './address';
import {
  ARABIC,
  classAt,
  DIGIT,
  EMOJI,
  FOREIGN,
  INVISIBLE,
  MARK,
  matchEnd,
  PUNCTUATION,
  skip,
  SPACE,
  step,
  TATWEEL,
  UNDERSCORE,
} from './characters';
import { emojiEnd, emoticonEnd } from './emoji';

/** The longest word that is analyzed, in UTF-16 code units. A longer one is of the kind `other`. */
export const MAX_WORD_LENGTH = 100;

const IN_WORD = ARABIC | MARK | TATWEEL | INVISIBLE;
const IN_FOREIGN = FOREIGN | DIGIT | MARK | INVISIBLE;
const IN_HASHTAG = IN_WORD | IN_FOREIGN | UNDERSCORE;
const NUMBER_SEPARATORS = '.,:/-٫٬،';
const FOREIGN_SEPARATORS = "'’-_&";
const ADDRESS_SIGNS = '.:@+%-_';
/** Clitics that are written on a number: الـ10 "the 10", بـ5 "for 5". */
const NUMBER_CLITICS = /[وف]?(?:(?:[بكعف]?ال|لل)ـ{0,9}|[بلك]ـ{1,9})(?=\p{N})/uy;

/** A token, which is `other` when it is too long to be a word of its kind. */
export function makeToken(text: string, start: number, end: number, kind: TokenKind): RawToken {
  const tooLong = end - start > MAX_WORD_LENGTH && kind !== 'url' && kind !== 'emoji' && kind !== 'punctuation';
  return { text: text.slice(start, end), start, end, kind: tooLong ? 'other' : kind };
}

/** A token with the marks that trail it, which would otherwise be tokens that nobody can see. */
function closeToken(text: string, start: number, end: number, kind: TokenKind): RawToken {
  return makeToken(text, start, skip(text, end, MARK | INVISIBLE), kind);
}

/** Where runs of the given classes end, with single separators between them: 12/3/2024, don't. */
function joinedEnd(text: string, at: number, classes: number, separators: string): number {
  let end = skip(text, at, classes);
  while (separators.includes(text[end]) && classAt(text, end + 1) & classes & (FOREIGN | DIGIT)) {
    end = skip(text, end + 1, classes);
  }
  return end;
}

function scanArabic(text: string, start: number, at: number): RawToken {
  const end = skip(text, at, IN_WORD);
  if (classAt(text, end) === DIGIT && matchEnd(NUMBER_CLITICS, text, at) === end) {
    return closeToken(text, start, joinedEnd(text, end, DIGIT, NUMBER_SEPARATORS), 'number');
  }
  return makeToken(text, start, end, 'word');
}

function scanAlphanumeric(text: string, start: number, at: number): RawToken {
  if (ADDRESS_SIGNS.includes(text[skip(text, at, FOREIGN | DIGIT)])) {
    const end = addressEnd(text, at);
    if (end > at) return closeToken(text, start, end, 'url');
  }
  // Arabic in Latin letters spells some sounds with digits: 3ayez is عايز "wanting".
  return classAt(text, skip(text, at, DIGIT)) === FOREIGN
    ? closeToken(text, start, joinedEnd(text, at, IN_FOREIGN, FOREIGN_SEPARATORS), 'foreign')
    : closeToken(text, start, joinedEnd(text, at, DIGIT, NUMBER_SEPARATORS), 'number');
}

function scanPunctuation(text: string, start: number, at: number): RawToken {
  const sign = text.slice(at, step(text, at));
  if (sign === '#' || sign === '@') {
    const first = classAt(text, skip(text, at + 1, UNDERSCORE | INVISIBLE | MARK | TATWEEL));
    if (first & (ARABIC | FOREIGN | DIGIT)) {
      // A Latin user name ends where Arabic begins, with or without a space.
      const classes = sign === '@' && first !== ARABIC ? IN_FOREIGN | UNDERSCORE : IN_HASHTAG;
      return closeToken(text, start, skip(text, at + 1, classes), sign === '#' ? 'hashtag' : 'mention');
    }
  }
  let end = at + sign.length;
  while (text.startsWith(sign, end)) end += sign.length;
  return closeToken(text, start, end, 'punctuation');
}

/** Reads a token that starts with a mark, a tatweel or an invisible character. */
function scanAfterMarks(text: string, start: number): RawToken {
  const end = skip(text, start, MARK | TATWEEL | INVISIBLE);
  const next = classAt(text, end);
  if (next === ARABIC) return scanArabic(text, start, end);
  if (next !== SPACE && skip(text, start, INVISIBLE) === end) return scanToken(text, start, end);
  // With no letter to stretch, a tatweel is a dash.
  return makeToken(text, start, end, skip(text, start, MARK | INVISIBLE) < end ? 'punctuation' : 'other');
}

/**
 * Reads the token that starts at `start`, which is not a space. Its first visible character is at `at`.
 * No token holds a space.
 */
export function scanToken(text: string, start: number, at: number = start): RawToken {
  const found = classAt(text, at);
  if (found === ARABIC) return scanArabic(text, start, at);
  if (found & (MARK | TATWEEL | INVISIBLE)) return scanAfterMarks(text, start);
  const emoji = found === EMOJI ? emojiEnd(text, at) : emoticonEnd(text, at);
  if (emoji > at) return closeToken(text, start, emoji, 'emoji');
  if (found & (FOREIGN | DIGIT)) return scanAlphanumeric(text, start, at);
  if (found & (PUNCTUATION | UNDERSCORE)) return scanPunctuation(text, start, at);
  return closeToken(text, start, step(text, at), 'other');
}
