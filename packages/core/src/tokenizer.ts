import { LahjaError } from './error';
import { skip, SPACE } from './tokenizer/characters';
import { scanToSpace } from './tokenizer/pretokenized';
import { scanToken } from './tokenizer/scanner';
import type { RawToken } from './types';

export { MAX_WORD_LENGTH } from './tokenizer/scanner';

/** The longest text that one call takes, in UTF-16 code units. */
export const MAX_TEXT_LENGTH = 10_000_000;

export interface TokenizeOptions {
  /** Tokens are exactly the whitespace-separated strings, and each line is a sentence. */
  pretokenized?: boolean;
}

function checkText(text: unknown): void {
  if (typeof text !== 'string') {
    const given = text === null ? 'null' : Array.isArray(text) ? 'array' : typeof text;
    throw new LahjaError('bad-input', `Expected a string of text, but got ${given}. Convert it to a string first.`);
  }
  if (text.length > MAX_TEXT_LENGTH) {
    throw new LahjaError(
      'too-large',
      `Expected a text of at most ${MAX_TEXT_LENGTH} characters, but got ${text.length}. ` +
        'Split it into lines and stream them, with lahja.stream(texts) or the lahja command.',
    );
  }
}

/**
 * Splits a text into tokens with their offsets, in linear time. Only whitespace lies between tokens.
 *
 * @example
 * tokenize('جامد😂 @user').map((token) => token.kind); // ['word', 'emoji', 'mention']
 */
export function tokenize(text: string, options: TokenizeOptions = {}): RawToken[] {
  checkText(text);
  const tokens: RawToken[] = [];
  for (let at = skip(text, 0, SPACE); at < text.length;) {
    const token = options.pretokenized ? scanToSpace(text, at) : scanToken(text, at);
    tokens.push(token);
    at = skip(text, token.end, SPACE);
  }
  return tokens;
}
