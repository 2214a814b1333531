import { foldLetters } from '@lahja/core';

export type Pairs = Record<string, string>;

/** A prefix, a stem or a suffix. */
export interface AlmorEntry {
  /** The folded letters by which it is found. */
  key: string;
  category: string;
  pairs: Pairs;
}

export type CategoryPair = [string, string];

/** What Lahja uses of an ALMOR database, the format of CAMeL Tools' morphological databases. */
export interface AlmorDatabase {
  /** Each feature's values. One that may have any value has none. */
  defines: Map<string, string[] | undefined>;
  /** The categories whose `NOAN` stems stand for unknown words. */
  backoffs: string[];
  prefixes: AlmorEntry[];
  suffixes: AlmorEntry[];
  stems: AlmorEntry[];
  prefixStem: CategoryPair[];
  stemSuffix: CategoryPair[];
  prefixSuffix: CategoryPair[];
}

/** A file's sections, in the order that it must have them. */
// prettier-ignore
export const SECTIONS = [
  'DEFINES', 'DEFAULTS', 'ORDER', 'TOKENIZATIONS', 'STEMBACKOFF', 'PREFIXES', 'SUFFIXES', 'STEMS',
  'TABLE AB', 'TABLE BC', 'TABLE AC',
] as const;
export type Section = (typeof SECTIONS)[number];

/** In `DEFINES`, the value of a feature that may have any. */
export const OPEN = '*open*';

/** The key, form and lemma of a stem that stands for any unknown one. */
export const UNKNOWN_STEM = 'NOAN';

/** The same in a Lahja lexicon. */
export const ANY_STRETCH = 'ـ';

/** A space would end a value, so forms and lemmas have this in its place. */
export const INNER_SPACE = '\u00a0';

/** Whether a value says that its feature is absent, does not apply or is undefined. Lahja leaves those out. */
export function isNull(value: string): boolean {
  return /^(0|na|no|u|-|)$/.test(value);
}

/** The letters by which CAMeL Tools finds a form. */
export function lookupKey(form: string): string {
  return foldLetters(form).replace(/[\s#+]/g, '');
}
