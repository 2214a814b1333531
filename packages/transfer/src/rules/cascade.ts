import { total, type Note, type Weights } from '../weights';
import { Word } from '../word';
import { headOf, rewrite, type Phrase } from './rewrite';
import { readerOf, type Rule, type SentenceKind, type Slot } from './syntax';

/** One translation of a stretch of a sentence. */
export class Item implements Phrase {
  readonly words: readonly Word[];
  readonly head: number;
  readonly weight: number;
  /** The rules that made it and replaced it, by their place in the cascade. */
  madeBy = -1;
  replacedBy = Infinity;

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

/** What each later alternative of a rule costs, before tuning. */
const ALTERNATIVE_COST = 1;
/** A rule joins only this many of the sequences that start with one item, so that choices never multiply far. */
const MOST_JOINED = 4;

const NONE: readonly number[] = [];

function fits(slot: Slot, item: Item): boolean {
  return slot.head(item.words[item.head]) && (slot.ends?.(item.words[item.words.length - 1]) ?? true);
}

/** A sentence's items, by the positions where they start and end. */
class Chart {
  readonly starting: Item[][];
  readonly ending: Item[][];

  constructor(readonly length: number) {
    this.starting = Array.from({ length: length + 1 }, () => []);
    this.ending = Array.from({ length: length + 1 }, () => []);
  }

  /** The best items that fit context slots, going outwards from a position, in the slots' order. */
  context(slots: Slot[], slot: number, position: number, step: 1 | -1, stage: number): Item[] | undefined {
    if (slots[slot] === undefined) return [];
    const inside = step > 0 ? position >= 0 && position < this.length : position > 0;
    let best: Item[] | undefined;
    let weight = -Infinity;
    for (const item of inside ? (step > 0 ? this.starting : this.ending)[position] : BOUNDARY) {
      const counts = item.likely || (slots[slot].ends !== undefined && headOf(item).pos === '');
      if (!counts || item.weight <= weight || !isVisible(item, stage) || !fits(slots[slot], item)) continue;
      const rest = this.context(slots, slot + step, step > 0 ? item.to : item.from, step, stage);
      if (rest !== undefined) [best, weight] = [step > 0 ? [item, ...rest] : [...rest, item], item.weight];
    }
    return best;
  }

  /** Every way to match a rule's slots from `slot` on, after an item. */
  matches(rule: Rule, slot: number, item: Item, stage: number): Item[][] {
    if (slot > rule.last) {
      const after = this.context(rule.slots, slot, item.to, 1, stage);
      return after === undefined ? [] : [[item, ...after]];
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

/** A rule applies everywhere at once: it sees what it replaces, and not what it makes. */
function isVisible(item: Item, stage: number): boolean {
  return item.madeBy < stage && item.replacedBy >= stage;
}

/**
 * Applies rules in order. A rule over one item replaces it. A rule over several adds the joined item beside them,
 * and its weight says how much to prefer that. Of the rows that share a name, only the first that fits applies.
 */
export class Cascade {
  private readonly notes: Note[][];
  /** The rules that a word may set off, by one thing that they ask of it. */
  private readonly indexes = new Map<
    string,
    { read(word: Word): string | undefined; stages: Map<string | undefined, number[]> }
  >();

  constructor(
    private readonly rules: readonly Rule[],
    weights: Weights,
  ) {
    rules.forEach(({ slots, first }, stage) => {
      const { key, values } = slots[first].index;
      if (!this.indexes.has(key)) this.indexes.set(key, { read: readerOf(key), stages: new Map() });
      const { stages } = this.indexes.get(key)!;
      for (const value of new Set(values)) stages.set(value, [...(stages.get(value) ?? []), stage]);
    });
    this.notes = rules.map(({ name, results, weight }) =>
      results.map((_, at) =>
        weights.note(`rule: ${name}${at > 0 ? ` (${at + 1})` : ''}`, 1, weight - ALTERNATIVE_COST * at),
      ),
    );
  }

  /** The items that are left when every rule has applied to a sentence of `length` positions. */
  run(items: readonly Item[], length: number, kind: SentenceKind): Item[] {
    const chart = new Chart(length);
    const agendas: (Item[] | undefined)[] = new Array(this.rules.length);
    const add = (item: Item): void => {
      chart.starting[item.from].push(item);
      chart.ending[item.to].push(item);
      if (!item.open) return;
      const maker = this.rules[item.madeBy]?.name;
      for (const stage of this.triggersOf(headOf(item))) {
        if (stage > item.madeBy && this.rules[stage].name !== maker) (agendas[stage] ??= []).push(item);
      }
    };
    items.forEach(add);
    for (let stage = 0; stage < agendas.length; stage++) {
      const agenda = agendas[stage];
      if (agenda === undefined || !this.rules[stage].sentences.includes(kind)) continue;
      for (const item of agenda) if (item.replacedBy > stage) this.apply(stage, item, chart, add);
    }
    const left: Item[] = [];
    for (const starting of chart.starting)
      for (const item of starting) if (item.open && item.replacedBy === Infinity) left.push(item);
    return left;
  }

  private apply(stage: number, item: Item, chart: Chart, add: (item: Item) => void): void {
    const rule = this.rules[stage];
    const { slots, first, last } = rule;
    if (slots[first].ends?.(item.words[item.words.length - 1]) === false) return;
    const before = chart.context(slots, first - 1, item.from, -1, stage);
    if (before === undefined) return;
    for (const rest of chart.matches(rule, first + 1, item, stage)) {
      const matched = [...before, ...rest];
      const joined = matched.slice(first, last + 1);
      const notes = first === last ? item.notes : joined.flatMap((it) => it.notes);
      const likely = joined.every((it) => it.likely);
      if (first === last) item.replacedBy = stage;
      rule.results.forEach((result, at) => {
        const phrase = rewrite(rule, result, matched);
        const made = new Item(item.from, matched[last].to, phrase, [...notes, this.notes[stage][at]], likely);
        made.madeBy = stage;
        add(made);
      });
    }
  }

  private triggersOf(word: Word): readonly number[] {
    if (word.triggers === undefined) {
      const triggers: number[] = [];
      for (const { read, stages } of this.indexes.values()) {
        for (const stage of stages.get(read(word)) ?? NONE) {
          const { slots, first } = this.rules[stage];
          if (slots[first].head(word)) triggers.push(stage);
        }
      }
      word.triggers = triggers;
    }
    return word.triggers;
  }
}
