import { IntMap } from '../int-map';
import { withRoom } from '../with-room';
import type { AffixTable } from '../lexicon/affixes';
import { walkingTrieOf, type WalkingTrie } from '../lexicon/walk';
import { Matches, UNREACHED } from './matches';
import type { Respeller } from './respelling';

/** In a list of fitting affixes, each is four numbers: its index, its cost, its category, and what a shared letter costs. */
export const FIT_SIZE = 4;

/** For each number of letters: the least cost of such an affix, the row of them all, and their first match. */
const LENGTH_SIZE = 3;

/** In place of a cost, where a stem and an affix cannot share a letter. */
export const NOT_SHARED = -1;

/**
 * The affixes at one end of a word, and which categories of stem they leave room for. What it works out about a node
 * of the trie, it keeps in flat arrays.
 */
export class Edge {
  /** The affixes that the last `fit` found. */
  fitting: Int32Array = new Int32Array(256);
  private readonly table: AffixTable;
  private readonly trie: WalkingTrie;
  private readonly respeller: Respeller;
  private readonly matches = new Matches();
  private readonly categories: number;
  private readonly width: number;
  /** Rows with a bit for each category. The first is empty. */
  private rows: Int32Array;
  private rowsEnd: number;
  /** Where each node's row starts, once it has been met. */
  private readonly rowOf: Int32Array;
  private lengths: Int32Array = new Int32Array(64);
  /** For each match, the next of its length. */
  private later: Int32Array = new Int32Array(64);
  /** For a node and a category, the affixes that fit both: their count, then the index, cost and category of each. */
  private lists: Int32Array = new Int32Array(1024);
  private listsEnd = 1;
  private readonly listStarts = new IntMap();

  constructor(table: AffixTable, respeller: Respeller, stemCategories: number) {
    this.table = table;
    this.trie = walkingTrieOf(table.columns);
    this.respeller = respeller;
    this.categories = stemCategories;
    this.rowsEnd = this.width = (stemCategories >> 5) + 1;
    this.rows = new Int32Array(this.width * 64);
    this.rowOf = new Int32Array(table.columns.letters.length);
  }

  /** Finds the affixes at this end of a word. */
  peel(word: string, budget: number): void {
    this.respeller.load(word, budget);
    this.respeller.walk(this.trie, 0, budget, this.matches);
    const { data, length } = this.matches;
    const lengths = (this.lengths = withRoom(this.lengths, (word.length + 2) * LENGTH_SIZE));
    const later = (this.later = withRoom(this.later, length));
    for (let at = 0; at < (word.length + 2) * LENGTH_SIZE; at += LENGTH_SIZE) {
      lengths[at] = UNREACHED;
      lengths[at + 1] = 0;
      lengths[at + 2] = -1;
    }
    for (let at = 0; at < length; at += 3) if (this.rowOf[data[at]] === 0) this.addRow(data[at]);
    // The rows that several nodes make together follow the lasting ones, until the next word.
    for (let at = length - 3, spare = this.rowsEnd; at >= 0; at -= 3) {
      const own = data[at + 1] * LENGTH_SIZE;
      const row = this.rowOf[data[at]];
      lengths[own] = Math.min(lengths[own], data[at + 2]);
      lengths[own + 1] = lengths[own + 1] === 0 ? row : this.unite(row, lengths[own + 1], (spare += this.width));
      later[at] = lengths[own + 2];
      lengths[own + 2] = at;
    }
  }

  /** The cost of the cheapest affix of so many letters. */
  leastCost(letters: number): number {
    return this.lengths[letters * LENGTH_SIZE];
  }

  /** The row of the affixes of so many letters, for `admits`. */
  rowAt(letters: number): number {
    return this.lengths[letters * LENGTH_SIZE + 1];
  }

  /** One if either of two rows has a category, else zero. */
  admits(row: number, other: number, category: number): number {
    return ((this.rows[row + (category >> 5)] | this.rows[other + (category >> 5)]) >> category) & 1;
  }

  /**
   * Lists in `fitting` the affixes within a budget that fit a category of stem: those of so many letters, and unless
   * `sharing` is `NOT_SHARED`, those of one more. Returns where the list ends.
   */
  fit(category: number, letters: number, sharing: number, budget: number): number {
    const end = this.list(category, letters, 0, budget, 0);
    return sharing === NOT_SHARED ? end : this.list(category, letters + 1, sharing, budget, end);
  }

  private list(category: number, letters: number, sharing: number, budget: number, end: number): number {
    const { data } = this.matches;
    for (let at = this.lengths[letters * LENGTH_SIZE + 2]; at >= 0; at = this.later[at]) {
      const node = data[at];
      const cost = data[at + 2];
      if (cost > budget || this.admits(this.rowOf[node], 0, category) === 0) continue;
      const list = this.listStarts.get(node * this.categories + category) || this.addList(node, category);
      const { lists } = this;
      const fitting = (this.fitting = withRoom(this.fitting, end + lists[list] * FIT_SIZE));
      for (let next = list + 1, last = next + lists[list] * 3; next < last; next += 3) {
        if (cost + lists[next + 1] > budget) continue;
        fitting[end++] = lists[next];
        fitting[end++] = cost + lists[next + 1];
        fitting[end++] = lists[next + 2];
        fitting[end++] = sharing;
      }
    }
    return end;
  }

  private unite(a: number, b: number, row: number): number {
    const rows = (this.rows = withRoom(this.rows, row + this.width));
    for (let at = 0; at < this.width; at++) rows[row + at] = rows[a + at] | rows[b + at];
    return row;
  }

  private addRow(node: number): void {
    const { firstEntry, entries } = this.table.columns;
    const row = (this.rowOf[node] = this.rowsEnd);
    const rows = (this.rows = withRoom(this.rows, (this.rowsEnd += this.width)));
    rows.fill(0, row, this.rowsEnd);
    for (let at = firstEntry[node]; at < firstEntry[node + 1] && at < entries.length; at++) {
      const own = this.table.stemBits(entries[at]);
      for (let word = 0; word < this.width; word++) rows[row + word] |= own[word];
    }
  }

  private addList(node: number, stemCategory: number): number {
    const { firstEntry, entries, cost, category } = this.table.columns;
    const own = entries.subarray(firstEntry[node], firstEntry[node + 1]);
    const list = this.listsEnd++;
    const lists = (this.lists = withRoom(this.lists, this.listsEnd + own.length * 3));
    for (const affix of own) {
      if (!this.table.fitsStem(affix, stemCategory)) continue;
      lists[list]++;
      lists[this.listsEnd++] = affix;
      lists[this.listsEnd++] = cost[affix];
      lists[this.listsEnd++] = category[affix];
    }
    this.listStarts.set(node * this.categories + stemCategory, list);
    return list;
  }
}
