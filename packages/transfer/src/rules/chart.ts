import { total, type Note } from '../weights';
import { headOf, Word, type Phrase } from '../word';
import type { Rule } from './rule';
import { fits, type Slot } from './slots';

/** The place in the cascade of a rule that never comes. */
const NEVER = 2 ** 30 - 1;

/** One translation of a stretch of a sentence. */
export class Item implements Phrase {
  readonly words: readonly Word[];
  readonly head: number;
  readonly weight: number;
  /** The rules that made it and replaced it, by their place in the cascade. */
  madeBy = -1;
  replacedBy = NEVER;

  /** Only a `likely` item, or the end of a finished phrase, counts as another's context. One that is not `open` is nothing else. */
  constructor(
    readonly from: number,
    readonly to: number,
    phrase: Phrase,
    readonly notes: readonly Note[],
    readonly likely: boolean,
    readonly open = true,
  ) {
    this.words = phrase.words;
    this.head = phrase.head;
    this.weight = total(notes);
  }
}

/** What a context finds beyond either end of a sentence. */
const BOUNDARY = [new Item(-1, -1, { words: [new Word('', 'punc')], head: 0 }, [], true, false)];
/** A rule joins only this many of the sequences that start with one item, so that choices never multiply far. */
const MOST_JOINED = 4;
const NONE: readonly Item[] = [];

/** A rule applies everywhere at once: it sees what it replaces, and not what it makes. */
function isVisible(item: Item, stage: number): boolean {
  return item.madeBy < stage && item.replacedBy >= stage;
}

/** A sentence's items, by the positions where they start and end. */
export class Chart {
  private readonly starting: Item[][] = [];
  private readonly ending: Item[][] = [];

  constructor(private readonly length: number) {
    for (let position = 0; position <= length; position++) {
      this.starting.push([]);
      this.ending.push([]);
    }
  }

  add(item: Item): void {
    this.starting[item.from].push(item);
    this.ending[item.to].push(item);
  }

  /** The open items that no rule has replaced. */
  left(): Item[] {
    const left: Item[] = [];
    for (const items of this.starting)
      for (const item of items) if (item.open && item.replacedBy === NEVER) left.push(item);
    return left;
  }

  /** The best items that fit context slots, going outwards from a position, in the slots' order. */
  context(slots: Slot[], slot: number, position: number, step: 1 | -1, stage: number): readonly Item[] | undefined {
    if (slot < 0 || slot >= slots.length) return NONE;
    const inside = step > 0 ? position >= 0 && position < this.length : position > 0;
    let best: Item[] | undefined;
    let weight = -Infinity;
    for (const item of inside ? (step > 0 ? this.starting : this.ending)[position] : BOUNDARY) {
      if (item.weight <= weight || !isVisible(item, stage)) continue;
      const counts = item.likely || (slots[slot].ends !== undefined && headOf(item).pos === '');
      if (!counts || !fits(slots[slot], item)) continue;
      const rest = this.context(slots, slot + step, step > 0 ? item.to : item.from, step, stage);
      if (rest === undefined) continue;
      best = rest === NONE ? [item] : step > 0 ? [item, ...rest] : [...rest, item];
      weight = item.weight;
    }
    return best;
  }

  /** Every way to match a rule's slots from `slot` on, after an item. Each starts with that item. */
  matches(rule: Rule, slot: number, item: Item, stage: number): Item[][] {
    if (slot > rule.last) {
      const after = this.context(rule.slots, slot, item.to, 1, stage);
      return after === undefined ? [] : [after === NONE ? [item] : [item, ...after]];
    }
    const found: Item[][] = [];
    for (const next of this.starting[item.to]) {
      if (!next.open || !isVisible(next, stage) || !fits(rule.slots[slot], next) || headOf(next).features.prc2)
        continue;
      for (const rest of this.matches(rule, slot + 1, next, stage)) found.push([item, ...rest]);
    }
    return found.length > MOST_JOINED ? found.sort((a, b) => b[1].weight - a[1].weight).slice(0, MOST_JOINED) : found;
  }
}
