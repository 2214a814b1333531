import { chosen, foldLetters, type Reading } from '@lahja/core';

/** A search key for each word, number and foreign word, and for each word inside a hashtag. */
export function terms(input: string, read: (text: string) => Reading): string[] {
  return read(input).tokens.flatMap((it) => {
    const { kind, text } = it.token;
    const candidate = chosen(it);
    if (candidate !== undefined) return (candidate.parts ?? [candidate]).map((part) => part.stem.lexeme.key);
    if (kind === 'hashtag') return terms(text.replace(/[#＃_]/g, ' '), read);
    if (kind === 'number') return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
    return kind === 'foreign' || kind === 'mention' ? foldLetters(text).toLowerCase() : [];
  });
}
