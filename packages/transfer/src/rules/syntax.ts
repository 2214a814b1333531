import { FEATURES, foldLetters, PARTS_OF_SPEECH, toWorkingForm } from '@lahja/core';
import type { Row } from '@lahja/paradigms';
import { lettersOf, Word } from '../word';

export const RULE_COLUMNS = ['rule', 'match', 'result', 'weight', 'example', 'msa'] as const;
export type RuleRow = Row<(typeof RULE_COLUMNS)[number]>;

type Test = (word: Word) => boolean;

/** What a rule asks of one word or phrase. */
export interface Slot {
  /** Whether it is only looked at, and not rewritten. */
  context: boolean;
  head: Test;
  /** One of the tests of `head`, by which to find the slot quickly. */
  index: { key: string; values: string[] };
  /** Of the phrase's last word. */
  ends: Test | undefined;
}

/** A feature's new value: given, or copied from a slot's head. */
export interface Setting {
  name: string;
  value: string | undefined;
  copy: { slot: number; feature: string } | undefined;
}

/** One word of a result: a slot's, or a new one. */
export interface Piece {
  source: number | Word;
  settings: Setting[];
}

export interface Result {
  pieces: Piece[];
  /** The piece that later rules see. */
  head: number;
}

export const SENTENCE_KINDS = ['statement', 'yes-or-no', 'question'] as const;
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

/** The value of a feature that a word lacks. */
const ABSENT = '0';

const READERS: Record<string, (word: Word) => string> = {
  lemma: (word) => word.letters,
  pos: (word) => word.pos,
  was: (word) => word.origin.pos,
  from: (word) => word.origin.lemma,
  typed: (word) => word.origin.typed,
};

/** A feature that only rules set and test, to pass something on to later rules. */
const MARK = 'mark';
const FEATURE_KEYS = [...Object.keys(FEATURES), MARK];

/** What rules are indexed by, from the most telling. */
const INDEXED = ['typed', 'from', 'lemma', 'mark', 'prc3', 'prc1', 'prc0', 'was', 'pos'];
const ANY = '';

/** How to read what a key names. Every word has the same value for the empty key. */
export function readerOf(key: string): (word: Word) => string | undefined {
  return key === ANY ? () => ANY : (READERS[key] ?? ((word) => word.features[key]));
}

function checkValue(row: RuleRow, key: string, value: string): void {
  const allowed = key === 'pos' || key === 'was' ? PARTS_OF_SPEECH : FEATURES[key as keyof typeof FEATURES];
  if (allowed !== undefined && value !== ABSENT) row.choice(value, Object.keys(allowed), `a value of ${key}`);
}

function pairsOf(row: RuleRow, text: string, keys: readonly string[]): [key: string, value: string][] {
  return (text.match(/\S+/g) ?? []).map((pair) => {
    const [, key, value] = /^([^:]+):(.+)$/.exec(pair) ?? row.fail(`expected a pair such as pos:verb, got "${pair}".`);
    return [row.choice(key, keys, 'something that a rule can name'), value];
  });
}

/** The values that a test lists, with its sets spelled out. */
function valuesOf(row: RuleRow, key: string, text: string, sets: ReadonlyMap<string, string[]>): string[] {
  const listed = text
    .replace(/^!/, '')
    .split(',')
    .flatMap((it) => (it[0] === '@' ? sets.get(row.choice(it.slice(1), [...sets.keys()], 'a set'))! : it));
  for (const value of listed) checkValue(row, key, value);
  return listed.map(key === 'from' || key === 'typed' ? foldLetters : toWorkingForm);
}

function readTest(row: RuleRow, key: string, text: string, sets: ReadonlyMap<string, string[]>): Test {
  const wanted = !text.startsWith('!');
  const values = new Set(valuesOf(row, key, text, sets));
  // A value with vowels names one lemma, as أَنَّ does. One without stands for all with its letters.
  if (key === 'lemma' || key === 'ends')
    return (word) => (values.has(word.letters) || values.has(word.lemma)) === wanted;
  const read = readerOf(key);
  return (word) => values.has(read(word) || ABSENT) === wanted;
}

function readSlots(row: RuleRow, sets: ReadonlyMap<string, string[]>): Slot[] {
  const { match } = row.cells;
  if (!/^(\([^()[\]]*\) *)*(\[[^()[\]]*\] *)+(\([^()[\]]*\) *)*$/.test(match)) {
    row.fail(`expected [words to rewrite], with any (context) before and after them, got "${match}".`);
  }
  return [...match.matchAll(/([[(])(.*?)[\])]/g)].map(([, bracket, body]) => {
    const pairs = pairsOf(row, body, ['ends', 'sentence', ...Object.keys(READERS), ...FEATURE_KEYS]);
    const tests = pairs
      .filter(([key]) => key !== 'ends' && key !== 'sentence')
      .map((pair) => readTest(row, ...pair, sets));
    const positive = pairs.filter(
      ([key, value]) => INDEXED.includes(key) && value[0] !== '!' && !value.split(',').includes(ABSENT),
    );
    const [rarest] = positive.sort(([a], [b]) => INDEXED.indexOf(a) - INDEXED.indexOf(b));
    const ends = pairs.find(([key]) => key === 'ends');
    return {
      context: bracket === '(',
      head(word) {
        for (let at = 0; at < tests.length; at++) if (!tests[at](word)) return false;
        return true;
      },
      index: { key: rarest?.[0] ?? ANY, values: rarest ? valuesOf(row, ...rarest, sets).map(lettersOf) : [ANY] },
      ends: ends && readTest(row, ...ends, sets),
    };
  });
}

function readResult(row: RuleRow, text: string, slots: Slot[]): Result {
  const slotAt = (number: string): number =>
    slots[Number(number) - 1]
      ? Number(number) - 1
      : row.fail(`expected a slot from 1 to ${slots.length}, got ${number}.`);
  if (!/^( *\*?[^\s[\]*]+(\[[^[\]]*\])?(?= |$))+ *$/.test(text)) {
    row.fail(`expected a result such as "لم 1[asp:i mod:j]", got "${text}".`);
  }
  const found = [...text.matchAll(/(\*?)([^\s[\]*]+)(?:\[(.*?)\])?/g)];
  const pieces = found.map(([, , name, body = '']): Piece => {
    const source = /^[1-9]$/.test(name) ? slotAt(name) : new Word(toWorkingForm(name));
    if (typeof source === 'number' && slots[source].context) row.fail(`slot ${name} is context, so it stays in place.`);
    const settings = pairsOf(row, body, ['lemma', 'pos', 'agree', ...FEATURE_KEYS]).map(([key, value]): Setting => {
      const [, slot, feature = key] = /^\$(\d)(?:\.(\w+))?$/.exec(value) ?? [];
      if (slot !== undefined) return { name: key, value: undefined, copy: { slot: slotAt(slot), feature } };
      checkValue(row, key, value);
      return {
        name: key,
        value: value === ABSENT && key !== 'lemma' ? undefined : toWorkingForm(value),
        copy: undefined,
      };
    });
    return { source, settings };
  });
  const starred = found.findIndex(([, star]) => star !== '');
  return {
    pieces,
    head:
      starred >= 0
        ? starred
        : Math.max(
            0,
            pieces.findIndex((it) => typeof it.source === 'number'),
          ),
  };
}

export function compileRule(row: RuleRow, sets: ReadonlyMap<string, string[]>): Rule {
  const slots = readSlots(row, sets);
  const first = slots.findIndex((slot) => !slot.context);
  return {
    name: row.cells.rule,
    sentences:
      /sentence:([^\s)\]]+)/
        .exec(row.cells.match)?.[1]
        .split(',')
        .map((kind) => row.choice(kind, SENTENCE_KINDS, 'a kind of sentence')) ?? SENTENCE_KINDS,
    slots,
    first,
    last: first + slots.filter((slot) => !slot.context).length - 1,
    results: row.cells.result.split(/ *; */).map((text) => readResult(row, text, slots)),
    weight: row.number('weight'),
  };
}
