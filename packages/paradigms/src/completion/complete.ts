import { stripMarks } from '@lahja/core';
import { UNLABELLED } from '../tables/forms';
import { areSpelledAlike, placeOf, spell, type Cell, type SeenLexeme } from './cells';
import type { Neighbours } from './neighbours';
import { templateOf } from './template';

/** A cell of a complete class. */
export interface FilledCell extends Cell {
  seen: boolean;
  /** Above zero for a less likely way to fill a slot, which is recognized but not generated. */
  cost: number;
}

/** The share of its neighbours that a second-best cell needs to be recognized, and a stem to be generated. */
const LEAST_RUNNER_UP = 0.15;
const LEAST_STEM = 0.015;
const LIKELY_STEM = 0.25;
const DOUBT = 0.2;

/** Whether two classes fill the slots that they share alike, and share some. */
function agree(cells: ReadonlyMap<string, Cell>, others: readonly Cell[]): boolean {
  const shared = others.filter((cell) => cells.has(placeOf(cell)));
  return shared.length > 0 && shared.every((cell) => areSpelledAlike(cells.get(placeOf(cell))!, cell));
}

/**
 * Merges the classes that have one part of speech and template and agree on their shared slots. Returns each lexeme's
 * merged class, as the cell in each of its slots.
 */
export function mergeClasses(lexemes: readonly SeenLexeme[]): Map<SeenLexeme, Map<string, Cell>> {
  const groups = new Map<string, { cells: Map<string, Cell>; members: number }[]>();
  const merged = new Map<SeenLexeme, Map<string, Cell>>();
  for (const lexeme of [...lexemes].sort((a, b) => b.cells.length - a.cells.length)) {
    const cells = lexeme.cells.filter(
      (cell, at, all) => cell.slot !== UNLABELLED && all.findIndex((it) => placeOf(it) === placeOf(cell)) === at,
    );
    if (cells.length === 0) continue;
    const name = `${lexeme.pos} ${templateOf(lexeme.lemma)}`;
    if (!groups.has(name)) groups.set(name, []);
    const classes = groups.get(name)!;
    const [fitting] = classes.filter((it) => agree(it.cells, cells)).sort((a, b) => b.members - a.members);
    const own = fitting ?? classes[classes.push({ cells: new Map(), members: 0 }) - 1];
    own.members++;
    for (const cell of cells) own.cells.set(placeOf(cell), cell);
    merged.set(lexeme, own.cells);
  }
  return merged;
}

/** Fills every slot of a lexeme's part of speech: from the corpus, else from its merged class, else from the nearest. */
export function completeClass(
  lexeme: SeenLexeme,
  neighbours: Neighbours,
  merged: ReadonlyMap<string, Cell> = new Map(),
): FilledCell[] {
  const cells = lexeme.cells.map((cell): FilledCell => ({ ...cell, seen: true, cost: 0 }));
  const places = new Set(lexeme.cells.map(placeOf));
  const spellings = new Set(lexeme.cells.map((cell) => `${cell.slot} ${stripMarks(spell(cell))}`));
  const add = (cell: Cell, cost: number, letters = stripMarks(spell(cell))): void => {
    const { slot, prefix, stem, suffix, bound } = cell;
    const spelling = `${slot} ${letters}`;
    if (!spellings.has(spelling)) cells.push({ slot, prefix, stem, suffix, bound, seen: false, cost });
    spellings.add(spelling);
  };
  const all = neighbours.slotsOf(lexeme.pos);
  // A slot with no features holds any number of stems, so it is never full.
  const open = all.filter((slot) => (slot === UNLABELLED ? places.has(slot) || all.length === 1 : !places.has(slot)));
  neighbours.propose(lexeme, open).forEach((proposals, at) => {
    if (open[at] === UNLABELLED) {
      for (const { cell, letters, share } of proposals)
        if (share >= LEAST_STEM) add(cell, share >= LIKELY_STEM ? 0 : DOUBT, letters);
      return;
    }
    const best = merged.get(open[at]) ?? proposals[0]?.cell;
    if (best !== undefined) add(best, 0);
    for (const { cell, letters, share } of proposals) if (share >= LEAST_RUNNER_UP) add(cell, DOUBT, letters);
  });
  return cells;
}
