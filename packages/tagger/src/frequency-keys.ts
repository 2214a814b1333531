import { hashText, mix, type Candidate, type Lexeme } from '@lahja/core';

const [LEXEME, STANDARD, PREFIX, FORM] = ['lexeme', 'standard', 'prefix', 'form'].map((name) => hashText(`#${name}`));

/**
 * Where a model keeps what it counted in raw text, beside its weights: the logarithm of a lexeme's frequency in the
 * dialect and in the standard language, and of the share that a prefix or an inflected form has of its kind of word.
 */
export const frequencyKeys = {
  lexeme: (lexeme: Lexeme): number => mix(LEXEME, lexeme.hash),
  standard: (lexeme: Lexeme): number => mix(STANDARD, lexeme.replaces),
  prefix: ({ prefix, stem }: Candidate): number => mix(mix(PREFIX, prefixKind(stem.lexeme, stem.tag)), prefix.hash),
  form: ({ suffix, stem }: Candidate): number => mix(mix(mix(FORM, stem.lexeme.posHash), stem.hash), suffix.hash),
};

/** Prefixes are counted for each part of speech, and for verbs, each aspect and voice. */
export function prefixKind(lexeme: Lexeme, tag: string): number {
  return lexeme.pos === 'verb' ? hashText(tag) : lexeme.posHash;
}

/** Stored shares are logarithms plus this, so that what was never seen, and reads as zero, is the rarest. */
export const SHARE_FLOOR = 14;
