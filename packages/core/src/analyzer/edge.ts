import type { AffixTable } from '../lexicon/affixes';
import { Matches } from './matches';

/** In a list of fitting affixes, each is three numbers: its index, its cost and its category. */
export const AFFIX_SIZE = 3;

/**
 * The affixes that fit one end of a word, and for each length, which categories of stem they leave room for.
 * What it works out about a node of the trie, it keeps in flat arrays: analysis waits mostly on memory.
 */
export class Edge {
  readonly matches = new Matches();
  /** Lists of affixes, each after its length. */
  lists: Int32Array = new Int32Array(1024);
  private listsEnd = 2;
  private readonly table: AffixTable;
  private readonly categories: number;
  private readonly width: number;
  /** For each node met so far, where its row starts in `rows`: a bit for each category. */
  private readonly rowOf: Int32Array;
  private rows: Int32Array = new Int32Array(1024);
  private rowsEnd = 1;
  private readonly listStarts = new Map<number, number>();
  private bits = new Int32Array(0);

  constructor(table: AffixTable, stemCategories: number) {
    this.table = table;
    this.categories = stemCategories;
    this.width = (stemCategories + 31) >> 5;
    this.rowOf = new Int32Array(table.columns.letters.length);
  }

  /** Brings the categories up to date with the matches. */
  index(): void {
    const { width } = this;
    const { data, length, longest } = this.matches;
    const size = (longest + 3) * width;
    if (this.bits.length < size) this.bits = new Int32Array(size);
    const { bits } = this;
    for (let at = 0; at < size; at++) bits[at] = 0;
    for (let at = 0; at < length; at += 3) {
      const row = this.rowOf[data[at]] || this.addRow(data[at]);
      for (let word = 0, to = data[at + 1] * width; word < width; word++) bits[to + word] |= this.rows[row + word];
    }
  }

  /** Whether an affix of so many letters, or with `shared`, of one more, fits a category of stem. */
  admits(category: number, letters: number, shared: boolean): boolean {
    const at = letters * this.width + (category >> 5);
    return (((this.bits[at] | (shared ? this.bits[at + this.width] : 0)) >> category) & 1) === 1;
  }

  /** Where `lists` has the affixes at a matched node that fit a category of stem. The first list is empty. */
  listOf(node: number, category: number): number {
    const row = this.rowOf[node];
    if (((this.rows[row + (category >> 5)] >> category) & 1) === 0) return 1;
    const pair = node * this.categories + category;
    let list = this.listStarts.get(pair);
    if (list === undefined) this.listStarts.set(pair, (list = this.addList(node, category)));
    return list;
  }

  private addRow(node: number): number {
    const { firstEntry, entries, category } = this.table.columns;
    const row = this.rowsEnd;
    this.rows = withRoom(this.rows, (this.rowsEnd += this.width));
    const seen = new Set<number>();
    for (const affix of entries.subarray(firstEntry[node], firstEntry[node + 1])) {
      if (seen.has(category[affix])) continue;
      seen.add(category[affix]);
      for (let stem = 0; stem < this.categories; stem++) {
        if (this.table.fitsStem(affix, stem)) this.rows[row + (stem >> 5)] |= 1 << stem;
      }
    }
    return (this.rowOf[node] = row);
  }

  private addList(node: number, stemCategory: number): number {
    const { firstEntry, entries, cost, category } = this.table.columns;
    const list = this.listsEnd++;
    this.lists = withRoom(this.lists, this.listsEnd + (firstEntry[node + 1] - firstEntry[node]) * AFFIX_SIZE);
    for (let at = firstEntry[node]; at < firstEntry[node + 1]; at++) {
      if (!this.table.fitsStem(entries[at], stemCategory)) continue;
      this.lists[this.listsEnd++] = entries[at];
      this.lists[this.listsEnd++] = cost[entries[at]];
      this.lists[this.listsEnd++] = category[entries[at]];
    }
    this.lists[list] = this.listsEnd - list - 1;
    return list;
  }
}

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(length * 2);
  larger.set(array);
  return larger;
}
