import type { Reading } from './reading';

export interface TranslateOptions {
  pretokenized?: boolean;
}

export interface Translation {
  text: string;
}

/** Turns dialect into Standard Arabic. It checks its own options. */
export interface Translator {
  /** `read` gives the reading of the text, or of any other. */
  translate(text: string, options: TranslateOptions, read: (text: string) => Promise<Reading>): Promise<Translation>;
}
