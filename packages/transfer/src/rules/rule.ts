import type { Row } from '@lahja/core';
import { readResult, type Result } from './results';
import { readSlots, type Sets, type Slot } from './slots';

export const RULE_COLUMNS = ['rule', 'match', 'result', 'weight', 'example', 'msa'] as const;
export type RuleRow = Row<(typeof RULE_COLUMNS)[number]>;

const SENTENCE_KINDS = ['statement', 'yes-or-no', 'question'] as const;
export type SentenceKind = (typeof SENTENCE_KINDS)[number];

export interface Rule {
  name: string;
  /** The kinds of sentence in which it applies. */
  sentences: readonly SentenceKind[];
  slots: Slot[];
  /** The first and last slots that are rewritten. */
  first: number;
  last: number;
  results: Result[];
  weight: number;
}

export function compileRule(row: RuleRow, sets: Sets): Rule {
  const { rule, match, result } = row.cells;
  const slots = readSlots(row, match, sets);
  const first = slots.findIndex((slot) => !slot.context);
  const kinds = /sentence:([^\s)\]]+)/.exec(match)?.[1].split(',');
  return {
    name: rule,
    sentences: kinds?.map((kind) => row.choice(kind, SENTENCE_KINDS, 'a kind of sentence')) ?? SENTENCE_KINDS,
    slots,
    first,
    last: first + slots.filter((slot) => !slot.context).length - 1,
    results: result.split(/ *; */).map((text) => readResult(row, text, slots)),
    weight: row.number('weight'),
  };
}
