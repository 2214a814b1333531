import { groupBy } from '@lahja/core';
import type { LetterEdit } from './letter-edits';

/** An edit with how often it was seen between neighbours, and what it adds to a distance. */
export interface WeightedEdit extends LetterEdit {
  count: number;
  cost: number;
}

/** The cost of an edit that was seen once or never. All others cost less. */
const UNSEEN = 1;

/** An edit's cost is the negative logarithm of its share of all edits, scaled so that one seen only once costs 1. */
export function weighEdits(edits: readonly LetterEdit[]): WeightedEdit[] {
  const counted = new Map<string, WeightedEdit>();
  for (const { typed, usual } of edits) {
    const key = `${typed}>${usual}`;
    if (!counted.has(key)) counted.set(key, { typed, usual, count: 0, cost: UNSEEN });
    counted.get(key)!.count++;
  }
  const repeated = [...counted.values()].filter(({ count }) => count > 1);
  // The extra one keeps the cost of a text's only kind of edit above nothing.
  const total = edits.length + 1;
  for (const edit of repeated) edit.cost = Math.round((1000 * Math.log(total / edit.count)) / Math.log(total)) / 1000;
  return repeated.sort((a, b) => b.count - a.count);
}

/** An edit distance with a cost for each insertion, deletion and substitution. */
export class EditWeights {
  private readonly byTyped: Map<string, WeightedEdit[]>;

  /** Takes edits from the cheapest up. */
  constructor(edits: readonly WeightedEdit[]) {
    this.byTyped = groupBy(edits, ({ typed }) => typed);
  }

  /** The learned edits of a typed letter, cheapest first. Those of the empty string are the insertions. */
  of(typed: string): readonly WeightedEdit[] {
    return this.byTyped.get(typed) ?? [];
  }

  distance(typed: string, usual: string): number {
    let row = [0];
    for (let at = 0; at < usual.length; at++) row.push(row[at] + this.cost('', usual[at]));
    for (const letter of typed) {
      const deletion = this.cost(letter, '');
      const next = [row[0] + deletion];
      for (let at = 0; at < usual.length; at++) {
        const substitution = letter === usual[at] ? 0 : this.cost(letter, usual[at]);
        next.push(Math.min(row[at] + substitution, row[at + 1] + deletion, next[at] + this.cost('', usual[at])));
      }
      row = next;
    }
    return row[usual.length];
  }

  private cost(typed: string, usual: string): number {
    return this.of(typed).find((edit) => edit.usual === usual)?.cost ?? UNSEEN;
  }
}
