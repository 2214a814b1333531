import { writeRows } from '@lahja/core';
import type { FilledCell } from '../completion/complete';
import { templateOf } from '../completion/template';
import { INDUCED_COLUMNS } from '../tables/induced';
import { hostsOf, type Attachment, type Hosts } from './hosts';

interface Entry {
  name: string;
  rows: (string | number)[][];
  /** For each row, whether any lexeme of the class shows it. */
  seen: boolean[];
}

/** Gathers complete classes into one table, in which lexemes that inflect alike share a class. */
export class ClassTable {
  private readonly attachment: Attachment;
  private readonly classes = new Map<string, Entry>();
  private readonly sizes = new Map<string, number>();

  constructor(attachment: Attachment) {
    this.attachment = attachment;
  }

  /** Enters a lexeme's cells, and returns the name of their class, which is empty if there are none. */
  add({ lemma, pos }: { lemma: string; pos: string }, cells: readonly FilledCell[]): string {
    const template = templateOf(lemma);
    const entry = this.entryOf(cells, (cell) => hostsOf(pos, template, cell));
    if (entry.rows.length === 0) return '';
    const id = `${pos}\n${entry.rows.join('\n')}`;
    const known = this.classes.get(id);
    if (known !== undefined) {
      entry.seen.forEach((seen, at) => (known.seen[at] ||= seen));
      return known.name;
    }
    const number = (this.sizes.get(pos) ?? 0) + 1;
    this.sizes.set(pos, number);
    this.classes.set(id, { ...entry, name: `${pos}-${number}` });
    return `${pos}-${number}`;
  }

  /** Enters the affixes that a group of the bases' stems takes. */
  addGroup(name: string, cells: readonly FilledCell[], hosts: (cell: FilledCell) => Hosts): void {
    this.classes.set(name, { ...this.entryOf(cells, hosts), name });
  }

  write(): string {
    const comment =
      'The inflectional classes. In a stem, a digit stands for that consonant of the lemma. A row with a cost is\n' +
      "recognized but not generated. A class that starts with @ gives its affixes to that group of the bases' stems.";
    const rows = [...this.classes.values()].flatMap(({ name, rows: own, seen }) =>
      own.map((row, at) => [name, ...row, seen[at] ? 'seen' : 'completed']),
    );
    return writeRows(comment, INDUCED_COLUMNS.inflections, rows);
  }

  private entryOf(cells: readonly FilledCell[], hosts: (cell: FilledCell) => Hosts): Omit<Entry, 'name'> {
    const rows = new Map<string, [(string | number)[], boolean]>();
    // Sorting by slot makes equal classes look equal, and keeps a slot's commonest cell first.
    for (const cell of [...cells].sort((a, b) => (a.slot < b.slot ? -1 : Number(a.slot > b.slot)))) {
      for (const row of this.attachment.rowsOf(cell, hosts(cell))) {
        const id = row.join();
        if (!rows.has(id)) rows.set(id, [[...row, cell.cost || ''], cell.seen]);
      }
    }
    return { rows: [...rows.values()].map(([row]) => row), seen: [...rows.values()].map(([, seen]) => seen) };
  }
}
