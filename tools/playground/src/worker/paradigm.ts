import { FEATURES, type FeatureName } from '@lahja/core';
import type { Analysis } from 'lahja';

export interface Cell {
  forms: string[];
  /** Whether the word itself is in this slot. */
  current: boolean;
}

export interface Table {
  caption: string;
  columns: string[];
  rows: { name: string; cells: Cell[] }[];
}

export type Paradigm = Table[];

const TABLES: FeatureName[] = ['vox', 'stt'];
const COLUMNS: FeatureName[] = ['asp', 'mod', 'cas'];
const ROWS: FeatureName[] = ['per', 'num', 'gen'];

function label({ features }: Analysis, names: FeatureName[]): string {
  const present = names.filter((name) => features[name] !== undefined);
  return present.map((name) => (FEATURES[name] as Record<string, string>)[features[name]!] ?? features[name]).join(' ');
}

/** The labels that some forms have, in the order of the feature inventory. */
function labels(forms: Analysis[], names: FeatureName[]): string[] {
  const rank = ({ features }: Analysis): number =>
    names.reduce((sum, name) => sum * 10 + Object.keys(FEATURES[name]).indexOf(features[name] ?? ''), 0);
  return [...new Set(forms.toSorted((a, b) => rank(a) - rank(b)).map((form) => label(form, names)))];
}

/** A lemma may name lexemes in several dialects and senses: حَبّ is "love" and "grain". This keeps the word's own. */
function sameLexeme(word: Analysis, all: Analysis[]): Analysis[] {
  let forms = all.filter(({ pos }) => pos === word.pos);
  for (const field of ['lemma', 'dialect', 'gloss'] as const) {
    const nearest = forms.find((form) => form[field] === word[field]) ?? forms[0];
    forms = forms.filter((form) => form[field] === nearest[field]);
  }
  return forms;
}

/** Lays out the forms of a word's lexeme. There is no table for a word that does not inflect. */
export function paradigmOf(word: Analysis, all: Analysis[]): Paradigm {
  const forms = sameLexeme(word, all);
  if (forms.length < 2) return [];
  const isCurrent = ({ features }: Analysis): boolean =>
    [...TABLES, ...COLUMNS, ...ROWS].every((name) => [undefined, word.features[name]].includes(features[name]));
  return labels(forms, TABLES).map((caption) => {
    const own = forms.filter((form) => label(form, TABLES) === caption);
    const columns = labels(own, COLUMNS);
    const cell = (row: string, column: string): Cell => {
      const slot = own.filter((form) => label(form, ROWS) === row && label(form, COLUMNS) === column);
      return { forms: [...new Set(slot.map(({ diac }) => diac))], current: slot.some(isCurrent) };
    };
    const rows = labels(own, ROWS).map((name) => ({ name, cells: columns.map((column) => cell(name, column)) }));
    return { caption, columns, rows };
  });
}
