import type { Features, PartOfSpeech } from '../features';
import type { LemmaSpelling } from './lemma-spelling';

/** A vowelled morpheme with its Buckwalter tag. A space at its edge makes it a separate word in conventional spelling. */
export interface Morph {
  form: string;
  tag: string;
}

/** The tag of a suffix's first morph where it completes the stem, as the weak letter of رَمَى does. */
export const STEM_ENDING = '';

export interface LexemeEntry {
  lemma: string;
  pos: PartOfSpeech;
  root: string;
  gloss: string;
  /** The lemma of a base pack's lexeme that this one stands in for: Egyptian كِبِير for كَبِير. */
  replaces?: string;
  /** Whether someone wrote this entry for the pack, which makes it likelier than one merged from a source. */
  written?: boolean;
  stems: StemEntry[];
}

export interface StemEntry extends Morph {
  /** The letters by which the stem is found. */
  key: string;
  category: string;
  features: Features;
  /** Zero for the conventional spelling, more for another way to type it. Only the former is generated. */
  cost: number;
}

export interface AffixEntry {
  /** The letters by which each morph is found. */
  keys: string[];
  morphs: Morph[];
  category: string;
  features: Features;
  cost: number;
}

/** Where a spelling habit applies. `join` is a letter typed once where a stem and an affix both have it. */
export const SPELLING_PLACES = ['any', 'prefix', 'stem', 'stem-start', 'stem-end', 'suffix', 'final', 'join'] as const;

/** A habit of typing: `typed` may stand for `conventional`, at a cost. */
export interface SpellingRule {
  typed: string;
  conventional: string;
  where: (typeof SPELLING_PLACES)[number];
  cost: number;
}

/** A change where two morphs meet. An empty pattern fits anything, and an empty template changes nothing. */
export interface JoinRule {
  left: string;
  right: string;
  /** Tags, in which `*` is any stretch. */
  leftTags: string[];
  rightTags: string[];
  newLeft: string;
  newRight: string;
}

/** How a lexicon that was built from a corpus or a word list works with its bases. */
export interface Layering {
  /** Its readings have no features, so a base's reading with the same lemma takes their place. */
  defers?: boolean;
  /** Some of its stems have its bases' categories, and take their affixes. */
  lends?: boolean;
  lemmas?: LemmaSpelling;
}

/**
 * All that a binary lexicon holds. A word is a prefix, a stem and a suffix whose categories the three
 * compatibility tables allow. Stem categories are names, so a pack's affixes attach to its bases' stems too.
 */
export interface LexiconTables {
  lexemes: LexemeEntry[];
  /** Shapes for unknown words, in which ف ع ل stand for any letter and ـ for any stretch. */
  guesses: LexemeEntry[];
  prefixes: AffixEntry[];
  suffixes: AffixEntry[];
  prefixStem: [string, string][];
  stemSuffix: [string, string][];
  prefixSuffix: [string, string][];
  spellings: SpellingRule[];
  joins: JoinRule[];
  layering?: Layering;
  /** The text of the tables that give a new word its stems, by kind, for dictionaries that layer on this lexicon. */
  stemming?: Record<string, string[]>;
}
