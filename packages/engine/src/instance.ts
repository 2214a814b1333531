import type { Analysis, GenerationFeatures, TranslateOptions, Translation } from '@lahja/core';
import type {
  Analyses,
  DisambiguateOptions,
  Disambiguation,
  Identification,
  Rewrite,
  Segmentation,
  SegmentOptions,
  TextFunction,
  TextOptions,
} from './results';

/** What an instance runs on. */
export interface LahjaInfo {
  dialect: string;
  model: string;
  runtime: string;
  /** The version of each pack in use, by name. */
  packs: Record<string, string>;
}

/** Lahja with its data loaded. */
export interface Lahja {
  readonly info: LahjaInfo;
  /** Chooses each word's analysis in context. */
  disambiguate: TextFunction<DisambiguateOptions, Disambiguation>;
  /** Lists each word's analyses, likeliest first. */
  analyze: TextFunction<TextOptions, Analyses>;
  /** Splits clitics from words: `ب+يحب+ك`. */
  segment: TextFunction<SegmentOptions, Segmentation>;
  /** Adds vowel marks, and changes nothing else. */
  diacritize: TextFunction<TextOptions, Rewrite>;
  /** Rewrites words in conventional spelling. */
  normalize: TextFunction<TextOptions, Rewrite>;
  /** Translates dialect into Standard Arabic. */
  translate: TextFunction<TranslateOptions, Translation>;
  /** Tells which of this instance's dialects a text is in. */
  identify: TextFunction<TextOptions, Identification>;
  /** The forms of a lemma that have these features, best first. */
  generate(lemma: string, features?: GenerationFeatures | string): Promise<Analysis[]>;
  /** Every form of a lemma without clitics. */
  paradigm(lemma: string): Promise<Analysis[]>;
  /** The lexemes that a lemma names, each in its plainest form. */
  lookup(lemma: string): Promise<Analysis[]>;
  /** Keys for a search index. Synchronous, as MiniSearch and Lunr need. */
  terms(text: string): string[];
  /** Disambiguates texts as they come, taking the next only when the last result has been taken. */
  stream(texts: AsyncIterable<string> | Iterable<string>, options?: DisambiguateOptions): AsyncIterable<Disambiguation>;
  /** Frees the instance's data. It cannot be used afterwards. */
  dispose(): void;
}
