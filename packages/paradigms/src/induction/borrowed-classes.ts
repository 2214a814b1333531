import { placeOf, spell } from '../completion/cells';
import type { FilledCell } from '../completion/complete';
import { UNLABELLED, type Form } from '../tables/forms';
import { UNLABELLED_CLITICS } from '../tables/inventory';
import { Tally } from '../tally';
import type { Borrowing } from './borrowings';
import type { ClassTable } from './class-table';
import { hostsOf, type HostedWord, type Hosts } from './hosts';

/** A group of base stems takes an affix that this many of its lexemes show, unless another fills its slot far oftener. */
const LEAST_LEXEMES = 2;
const LEAST_SHARE = 0.15;

/** A word of the corpus as a cell of its group of base stems, with its hosts. */
export type BorrowedWord = Borrowing & HostedWord;

/** With no features, all that surrounds a base's stem is a clitic of that stem's group. */
function withoutInflection(form: Form): Form {
  const [proclitic, prefix, stem, suffix, enclitic] = form.pieces;
  const sides = { proclitic: proclitic + prefix, enclitic: suffix + enclitic };
  const clitics = Object.entries(sides).flatMap(([side, text]) =>
    text === '' ? [] : [[UNLABELLED_CLITICS[side as keyof typeof sides], text]],
  );
  return { ...form, pieces: [sides.proclitic, '', stem, '', sides.enclitic], clitics: Object.fromEntries(clitics) };
}

export function toBorrowedWord({ group, form: given }: Borrowing): BorrowedWord {
  const unlabelled = given.slot === UNLABELLED;
  const form = unlabelled ? withoutInflection(given) : given;
  const [, prefix, , suffix, enclitic] = form.pieces;
  const cell = { slot: form.slot, prefix, stem: '', suffix, bound: enclitic !== '' };
  const own = { proclitic: `pre-${group.split('.')[0]}`, enclitic: `post-${group}` };
  return { group, form, cell, hosts: unlabelled ? own : hostsOf(form.pos, '', cell) };
}

/** Gives each group of the bases' stems the cells that the corpus shows around them. */
export function addBorrowedClasses(table: ClassTable, words: readonly BorrowedWord[]): void {
  const lemmas = new Tally();
  const examples = new Map<string, BorrowedWord>();
  for (const word of words) {
    const id = `${word.group} ${word.cell.slot} ${spell(word.cell)}`;
    lemmas.add(id, word.form.lemma);
    examples.set(id, word);
  }
  const sizes = new Map([...examples.keys()].map((id) => [id, lemmas.ranked(id).length]));
  const most = new Map<string, number>();
  const placeIn = ({ group, cell }: BorrowedWord): string => `${group} ${placeOf(cell)}`;
  for (const [id, word] of examples) most.set(placeIn(word), Math.max(most.get(placeIn(word)) ?? 0, sizes.get(id)!));
  const groups = new Map<string, Map<FilledCell, Hosts>>();
  for (const [id, word] of examples) {
    const { group, cell, hosts } = word;
    const rival = cell.slot === UNLABELLED ? 0 : most.get(placeIn(word))!;
    if (sizes.get(id)! < Math.max(LEAST_LEXEMES, rival * LEAST_SHARE)) continue;
    groups.set(group, (groups.get(group) ?? new Map<FilledCell, Hosts>()).set({ ...cell, seen: true, cost: 0 }, hosts));
  }
  for (const [group, cells] of groups) table.addGroup(group, [...cells.keys()], (cell) => cells.get(cell)!);
}
