import { toWorkingForm, type Row } from '@lahja/core';
import { Word, WORD_FEATURES, type Changes, type WordFeature } from '../word';
import { ABSENT, checkValue, readPairs } from './pairs';
import type { Slot } from './slots';

/** A feature, or `agree` for person, gender and number together, that takes its value from a slot's head. */
export interface Copy {
  name: WordFeature | 'agree';
  slot: number;
  source: WordFeature | 'agree' | 'person';
}

/** One word of a result: a slot's, or a new one. */
export interface Piece {
  source: number | Word;
  /** In order, since a later one overrides. Fixed changes that follow each other are one. */
  settings: readonly (Changes | Copy)[];
}

export interface Result {
  pieces: Piece[];
  /** The piece that later rules see. */
  head: number;
}

const KEYS = ['lemma', 'pos', 'agree', ...WORD_FEATURES] as const;
const PRONOUNS = ['enc0', 'enc1'] as const;
const PERSON = /^([123])([mf])?([sdp])/;

/** The person, gender and number in a pronoun's value, such as `3fs_poss`. */
export function personOf(pronoun = ''): Changes {
  const [, per, gen, num] = PERSON.exec(pronoun) ?? [];
  return { per, gen, num };
}

export function isCopy(setting: Changes | Copy): setting is Copy {
  return 'slot' in setting;
}

function slotAt(row: Row, number: string, slots: readonly Slot[]): number {
  const at = Number(number) - 1;
  return slots[at] ? at : row.fail(`expected a slot from 1 to ${slots.length}, got ${number}.`);
}

function readCopy(row: Row, name: (typeof KEYS)[number], text: string, slots: readonly Slot[]): Copy {
  if (name === 'lemma' || name === 'pos') return row.fail(`only features can be copied, got "${name}:${text}".`);
  const [, number, source = name] =
    /^\$(\d+)(?:\.(.+))?$/.exec(text) ?? row.fail(`expected a copy such as $1 or $1.enc0, got "${text}".`);
  const isPronoun = name === 'enc0' || name === 'enc1';
  const sources: readonly Copy['source'][] =
    name === 'agree' ? [name, ...PRONOUNS] : isPronoun ? [...PRONOUNS, 'person'] : WORD_FEATURES;
  return {
    name,
    slot: slotAt(row, number, slots),
    source: row.choice(source, sources, `something that ${name} can copy`),
  };
}

function readChange(row: Row, name: (typeof KEYS)[number], value: string): Changes {
  if (name === 'agree') {
    if (value !== ABSENT && !PERSON.test(value))
      row.fail(`expected a person such as 3fs or 1p for agree, got "${value}".`);
    return personOf(value);
  }
  checkValue(row, name, value);
  if (name === 'pos' && value === ABSENT) return { pos: '' };
  return { [name]: value === ABSENT && name !== 'lemma' ? undefined : toWorkingForm(value) };
}

function readSettings(row: Row, text: string, slots: readonly Slot[]): Piece['settings'] {
  const settings: (Changes | Copy)[] = [];
  for (const [name, value] of readPairs(row, text, KEYS)) {
    const last = settings.at(-1);
    // The question word ش is `$_ques`, in Buckwalter's letters.
    if (/^\$(?!_)/.test(value)) settings.push(readCopy(row, name, value, slots));
    else if (last === undefined || isCopy(last)) settings.push(readChange(row, name, value));
    else Object.assign(last, readChange(row, name, value));
  }
  return settings;
}

/** Reads one alternative of a rule's `result`. */
export function readResult(row: Row, text: string, slots: readonly Slot[]): Result {
  if (!/^( *\*?[^\s[\]*]+(\[[^[\]]*\])?(?= |$))+ *$/.test(text)) {
    row.fail(`expected a result such as "لم 1[asp:i mod:j]", got "${text}".`);
  }
  const found = [...text.matchAll(/(\*?)([^\s[\]*]+)(?:\[(.*?)\])?/g)];
  const pieces = found.map(([, , name, body = '']): Piece => {
    if (name.startsWith('$'))
      row.fail(`expected a word or a slot's number, got "${name}". Copy inside brackets, as 2[gen:$1].`);
    const source = /^[1-9]$/.test(name) ? slotAt(row, name, slots) : new Word(toWorkingForm(name));
    if (typeof source === 'number' && slots[source].context) row.fail(`slot ${name} is context, so it stays in place.`);
    return { source, settings: readSettings(row, body, slots) };
  });
  const starred = found.findIndex(([, star]) => star !== '');
  const firstSlot = pieces.findIndex(({ source }) => typeof source === 'number');
  return { pieces, head: starred >= 0 ? starred : Math.max(0, firstSlot) };
}
