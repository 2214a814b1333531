import type { Features, JoinRule, Morph, SpellingRule } from '@lahja/core';

export const GRAMMAR_COLUMNS = {
  parts: ['pos', 'part', 'from', 'pattern', 'template', 'when'],
  classes: ['class', 'pos', 'part', 'pattern', 'when', 'stem', 'paradigms', 'takes', 'features', 'cost'],
  paradigms: ['paradigm', 'prefix', 'prefix tag', 'suffix', 'suffix tag', 'features', 'needs', 'then'],
  clitics: ['position', 'form', 'tag', 'features', 'hosts', 'needs'],
  joins: ['left', 'left tags', 'right', 'right tags', 'new left', 'new right'],
  variants: ['form', 'tag', 'typed', 'cost'],
  spellings: ['typed', 'conventional', 'where', 'cost'],
} as const;

export type GrammarTable = keyof typeof GRAMMAR_COLUMNS;

/** A condition on another part or feature of the lexeme. With no pattern, it holds where there is none. */
export interface When {
  part: string;
  pattern: RegExp | undefined;
}

/** Rewrites one of a lexeme's principal parts, where the part of speech, the pattern and the conditions fit. */
export interface Rewriting {
  /** Parts of speech. None means any. */
  pos: string[];
  from: string;
  pattern: RegExp;
  replacement: string;
  when: When[];
}

export interface PartRule extends Rewriting {
  part: string;
}

export interface ClassRule extends Rewriting {
  name: string;
  paradigms: string[];
  takes: string[];
  features: Features;
  /** Above zero, the stem is only another way to type the class's first. */
  cost: number;
}

/** A condition on the whole word: a feature has one of the values, where `0` is absence and `*` any, or with `!`, none. */
export interface Need {
  feature: string;
  values: string[];
  negated: boolean;
}

export interface Slot {
  prefix: Morph[];
  suffix: Morph[];
  features: Features;
  needs: Need[];
  /** The paradigm whose suffixes follow this slot's. */
  then: string;
}

export interface Clitic {
  /** Negative before the stem and positive after it. A word has at most one clitic in each position. */
  position: number;
  morphs: Morph[];
  features: Features;
  hosts: string[];
  needs: Need[];
}

/** Another way to type an affix's morph. */
export interface Variant {
  form: string;
  tag: string;
  typed: string;
  cost: number;
}

/** A pack's grammar tables, checked. */
export interface Grammar {
  parts: PartRule[];
  classes: ClassRule[];
  paradigms: Map<string, Slot[]>;
  clitics: Clitic[];
  joins: JoinRule[];
  variants: Variant[];
  spellings: SpellingRule[];
}
