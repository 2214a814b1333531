import type { RawToken, TokenKind } from '../types';
import { classAt, skip, SPACE } from './characters';
import { makeToken, scanToken } from './scanner';

/** A higher rank outweighs any amount of a lower one: لا!!!!!! is a word. */
const RANKS: Record<TokenKind, number> = {
  url: 3,
  mention: 3,
  hashtag: 3,
  word: 2,
  foreign: 2,
  number: 2,
  emoji: 1,
  punctuation: 0,
  other: 0,
};

/** Reads all up to the next space as one token, whose kind is that of its main part. */
export function scanToSpace(text: string, start: number): RawToken {
  let main = scanToken(text, start);
  if (classAt(text, main.end) === SPACE) return main;
  const end = skip(text, main.end, ~SPACE);
  for (let at = main.end; at < end;) {
    const part = scanToken(text, at);
    if ((RANKS[part.kind] - RANKS[main.kind] || part.text.length - main.text.length) > 0) main = part;
    at = part.end;
  }
  return makeToken(text, start, end, main.kind);
}
