import { readRows, type Features, type LemmaSpelling, type PartOfSpeech, type Row, type TableFile } from '@lahja/core';
import type { Need } from './grammar';
import type { Inventory } from './inventory';
import { readNeeds } from './read-grammar';

/** The tables that induction writes beside `forms`, `clitics`, `variants` and `spellings`. */
export const INDUCED_COLUMNS = {
  members: ['lemma', 'pos', 'class', 'root', 'typed', 'gloss'],
  shapes: ['lemma', 'pos', 'class'],
  inflections: ['class', 'slot', 'prefix', 'stem', 'suffix', 'takes', 'needs', 'cost', 'source'],
  lemmas: ['base lemma', 'pos', 'lemma'],
  habits: ['context', 'becomes'],
} as const;

export type InducedTable = keyof typeof INDUCED_COLUMNS;
type InducedTables = Partial<Record<InducedTable, TableFile[]>>;

/** A class whose name starts with this gives its affixes to a group of the bases' stems, and has no stems of its own. */
export const BASE_CLASS = '@';

/** One slot of an inflectional class. */
export interface Inflection {
  prefix: string;
  /** A template, in which a digit stands for that radical of the lemma. */
  stem: string;
  suffix: string;
  features: Features;
  takes: string[];
  needs: Need[];
  cost: number;
}

/** A lexeme of an inflectional class. */
export interface Member {
  row: Row;
  lemma: string;
  pos: PartOfSpeech;
  root: string;
  gloss: string;
  /** Pairs of a stem's letters and another way to type them. */
  typed: string[][];
  inflections: Inflection[];
}

export function readInflections(files: readonly TableFile[], inventory: Inventory): Map<string, Inflection[]> {
  const classes = new Map<string, Inflection[]>();
  for (const row of readRows(files, INDUCED_COLUMNS.inflections)) {
    const [prefix, stem, suffix] = (['prefix', 'stem', 'suffix'] as const).map((column) =>
      row.cells[column].replaceAll('_', ' '),
    );
    const name = row.cells.class;
    const cost = row.cost('cost');
    if (stem === '' && !name.startsWith(BASE_CLASS)) row.fail('expected a stem, such as 12ا3.');
    if (!classes.has(name)) classes.set(name, []);
    classes.get(name)!.push({
      prefix,
      stem,
      suffix,
      features: inventory.features(row, row.cells.slot),
      takes: row.list('takes'),
      needs: readNeeds(row, row.cells.needs, inventory),
      cost,
    });
  }
  return classes;
}

/** Reads the lexemes of `members`, or the guesser's `shapes`, each with its class's slots. */
export function readMembers(
  kind: 'members' | 'shapes',
  files: readonly TableFile[],
  classes: ReadonlyMap<string, Inflection[]>,
  inventory: Inventory,
): Member[] {
  return readRows<string>(files, INDUCED_COLUMNS[kind]).map((row) => {
    const { lemma, pos, class: name, root = '', gloss = '', typed = '' } = row.cells;
    if (lemma === '') row.fail('expected a lemma in the first cell.');
    const pairs = typed === '' ? [] : typed.split(',').map((pair) => pair.split('='));
    if (pairs.some((pair) => pair.length !== 2)) row.fail(`expected pairs such as كثير=كتير, got "${typed}".`);
    const inflections = name === '' ? [] : (classes.get(name) ?? row.fail(`no class is named "${name}".`));
    return { row, lemma, pos: inventory.pos(row, pos), root, gloss, typed: pairs, inflections };
  });
}

export function readLemmaSpelling(tables: InducedTables, inventory: Inventory): LemmaSpelling | undefined {
  const words = readRows(tables.lemmas ?? [], INDUCED_COLUMNS.lemmas).map((row) => [
    `${inventory.pos(row, row.cells.pos)} ${row.cells['base lemma']}`,
    row.cells.lemma || row.fail('expected a lemma in the last cell.'),
  ]);
  const habits = readRows(tables.habits ?? [], INDUCED_COLUMNS.habits).map(({ cells }) => [
    cells.context,
    cells.becomes,
  ]);
  if (words.length + habits.length === 0) return undefined;
  return { words: Object.fromEntries(words), habits: Object.fromEntries(habits) };
}
