import type { TokenizeOptions } from './tokenizer';
import type { RawToken, Span } from './types';

/** A sentence's offsets in the text, and its tokens: `tokens.slice(first, last)`. */
export interface SentenceSpan extends Span {
  first: number;
  last: number;
}

const FINAL = /[.!?؟…۔！？。]/;
const PERIOD = /^\p{Cf}*\.\p{Cf}*$/u;
const PAUSE = /[,،;؛:]/;
const CLOSING = /[\p{Pe}\p{Pf}﴾﴿]/u;
const QUOTE = /["'\p{Pi}\p{Pf}]/u;
/** Initials, as in د. "Dr.", ود. "and Dr." or ق.م. "BC", and the Latin titles that Arabic text borrows. */
const ABBREVIATION = /^\p{Cf}*(?:\p{L}|ود|أد|Dr|Mr|Mrs|Ms|Prof|Eng|St|vs)$/u;

function startsLine(text: string, tokens: readonly RawToken[], index: number): boolean {
  for (let at = tokens[index - 1].end; at < tokens[index].start; at++) {
    const code = text.charCodeAt(at);
    if ((code >= 0x0a && code <= 0x0d) || code === 0x2028 || code === 0x2029) return true;
  }
  return false;
}

function touchesNext(tokens: readonly RawToken[], index: number): boolean {
  return tokens[index].end === tokens[index + 1]?.start;
}

/** Whether a token is final punctuation, in a sentence whose first token is `first`. */
function isFinal(tokens: readonly RawToken[], index: number, first: number): boolean {
  const { kind, text } = tokens[index];
  if (kind !== 'punctuation' || !FINAL.test(text)) return false;
  if (!PERIOD.test(text) || !touchesNext(tokens, index - 1)) return true;
  const before = tokens[index - 1];
  const numbersItem = before.kind === 'number' && index - 1 === first;
  const insideName = before.kind === 'foreign' && touchesNext(tokens, index) && tokens[index + 1].kind === 'foreign';
  return !numbersItem && !insideName && !ABBREVIATION.test(before.text);
}

/** Whether a token that follows final punctuation still belongs to that sentence. */
function trails(tokens: readonly RawToken[], index: number): boolean {
  const { kind, text } = tokens[index];
  if (kind !== 'punctuation') return kind === 'emoji';
  if (FINAL.test(text)) return true;
  if (!QUOTE.test(text)) return CLOSING.test(text);
  // Right-to-left writers use either quotation mark at either end, so the spacing says more than the shape.
  const opens = touchesNext(tokens, index) && tokens[index + 1].kind !== 'punctuation';
  return !opens && (touchesNext(tokens, index - 1) || CLOSING.test(text));
}

/**
 * Groups a text's tokens into sentences. A sentence ends with its line, or after final punctuation
 * with the closing quotes and emoji that follow it. With `pretokenized`, only lines count.
 *
 * @example
 * const text = 'انت فين؟ عند د. سمير';
 * splitSentences(text, tokenize(text)); // [{ start: 0, end: 8, first: 0, last: 3 }, { start: 9, end: 20, … }]
 */
export function splitSentences(
  text: string,
  tokens: readonly RawToken[],
  options: TokenizeOptions = {},
): SentenceSpan[] {
  const sentences: SentenceSpan[] = [];
  let first = 0;
  let begun = false;
  let ended = false;
  const close = (last: number): void => {
    sentences.push({ start: tokens[first].start, end: tokens[last - 1].end, first, last });
    first = last;
    begun = ended = false;
  };
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    // After a quoted question a comma carries the sentence on: «ليه؟»، قالت.
    if (ended && token.kind === 'punctuation' && PAUSE.test(token.text)) ended = false;
    if (index > 0 && (startsLine(text, tokens, index) || (ended && !trails(tokens, index)))) close(index);
    if (token.kind !== 'punctuation') begun = true;
    else if (begun && !options.pretokenized && isFinal(tokens, index, first)) ended = true;
  }
  if (first < tokens.length) close(tokens.length);
  return sentences;
}
