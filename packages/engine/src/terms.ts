import { foldLetters } from '@lahja/core';
import { chosen, type Reading } from './reader';

/** A search key for each word, number and foreign word, and for each word inside a hashtag. */
export function terms({ tokens }: Reading, read: (text: string) => Reading): string[] {
  return tokens.flatMap((it) => {
    const { kind, text } = it.token;
    const candidate = chosen(it);
    if (candidate !== undefined) return (candidate.parts ?? [candidate]).map((part) => part.stem.lexeme.key);
    if (kind === 'hashtag') return terms(read(text.replace(/[#＃_]/g, ' ')), read);
    if (kind === 'number') return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
    return kind === 'foreign' || kind === 'mention' ? foldLetters(text).toLowerCase() : [];
  });
}
