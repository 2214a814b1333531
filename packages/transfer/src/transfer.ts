import { areAlike, Equivalents, type Equivalent } from './equivalents';
import { withNote, withNotes, type Notes } from './notes';
import { NO_ORIGIN } from './origin';
import type { Position } from './positions';
import { Cascade } from './rules/cascade';
import { Item } from './rules/chart';
import { compileRule, type SentenceKind } from './rules/rule';
import type { Standard } from './standard';
import { Surface } from './surface';
import { phraseKey } from './tables/phrases';
import type { Tables } from './tables/tables';
import { Word } from './word';

/** A reading with this probability counts as the context of its neighbours. */
const LIKELY = 0.3;
/** How far below a word's best equivalent another may weigh, and still go through the rules. */
const MARGIN = { likely: 4, other: 2 };
const QUESTION_WORDS = ['pron_interrog', 'adv_interrog'];

interface Reading {
  equivalent: Equivalent;
  probability: number;
  /** How strongly the phrase tables agree with it, from 0 to 1. */
  support: number;
}

/** A question word makes a question, with or without its mark. */
function kindOf(positions: readonly Position[], questionWords: ReadonlySet<string>): SentenceKind {
  const asks = ({ candidate: { stem, prefix }, probability }: Position['readings'][0]): boolean =>
    probability > LIKELY / 2 && (QUESTION_WORDS.includes(stem.lexeme.pos) || prefix.features.prc3 !== undefined);
  if (positions.some(({ key, readings }) => questionWords.has(key) || readings.some(asks))) return 'question';
  return /[?؟]/.test(positions.at(-1)?.text ?? '') ? 'yes-or-no' : 'statement';
}

/** A number, a sign or Latin text, which rules see and never change. */
function plainItem({ kind, text }: Position, at: number): Item {
  const pos = kind === 'number' ? 'digit' : kind === 'foreign' ? 'foreign' : 'punc';
  const words = [new Word(text, pos, undefined, { ...NO_ORIGIN, typed: text })];
  return new Item(at, at + 1, { words, head: 0 }, [], true, false);
}

/** Proposes translations for the stretches of a sentence in one dialect. */
export class Transfer {
  readonly equivalents: Equivalents;
  private readonly cascade: Cascade;
  /** Typed words that show a sentence to be in dialect. */
  readonly markers: ReadonlySet<string>;
  private readonly questionWords: ReadonlySet<string>;
  readonly surface: Surface;

  /** `own` are the dialect's tables, nearest first, after the `user`'s. `others` are the other dialects', and `phraseKeys` those of them all. */
  constructor(
    user: Tables,
    own: readonly Tables[],
    others: readonly Tables[],
    phraseKeys: ReadonlySet<string>,
    private readonly standard: Standard,
    private readonly weights: Notes,
  ) {
    const layers = [user, ...own];
    const sets = new Map<string, string[]>();
    for (const [name, members] of layers.flatMap((it) => [...it.sets]))
      sets.set(name, [...(sets.get(name) ?? []), ...members]);
    this.questionWords = new Set(sets.get('question-words')?.map(phraseKey));
    this.markers = new Set(sets.get('dialect-markers'));
    this.surface = new Surface(user, own, others, phraseKeys, standard, weights);
    this.equivalents = new Equivalents(layers, others, standard, weights);
    this.cascade = new Cascade(
      layers.flatMap(({ rules }) => rules.map((row) => compileRule(row, sets))),
      weights,
    );
  }

  itemsOf(positions: readonly Position[]): Item[] {
    const items: Item[] = [];
    positions.forEach((position, at) => {
      if (position.kind !== 'word') return items.push(plainItem(position, at));
      const readings = this.readingsOf(position);
      const least = Math.min(LIKELY, position.readings[0]?.probability ?? 0);
      if (position.selected) this.addSurface(items, positions, at, readings, least);
      this.addDeep(items, position, at, readings, least);
    });
    return this.cascade.run(items, positions.length, kindOf(positions, this.questionWords));
  }

  /** Adds the phrases that start at a position. `least` is the probability from which a reading is likely. */
  private addSurface(
    items: Item[],
    positions: readonly Position[],
    at: number,
    readings: Reading[],
    least: number,
  ): void {
    for (const { rendering, length, prc2 } of this.surface.at(positions, at)) {
      // A word that deep translation can give too is left to it, so that rules inflect it: يصلون, or أن يصلوا.
      const same =
        length > 1 ? undefined : readings.find((it) => it.probability >= least && rendering.isFormOf(it.equivalent));
      if (same !== undefined) {
        same.support = Math.max(same.support, rendering.share);
        continue;
      }
      const isStandard = length === 1 && this.standard.has(positions[at].letters);
      const notes = isStandard ? rendering.notesForStandard : rendering.notes;
      if (notes !== undefined) items.push(new Item(at, at + length, rendering.with(prc2), notes, false));
    }
  }

  private addDeep(items: Item[], { selected }: Position, at: number, readings: Reading[], least: number): void {
    const made: Item[] = [];
    let best = -Infinity;
    for (const { equivalent, probability, support } of readings) {
      let notes = withNotes([this.weights.scaled('confidence', Math.log10(probability))], equivalent.notes);
      if (support > 0) notes = withNote(notes, this.weights.scaled('support', support));
      const item = new Item(at, at + 1, equivalent, notes, probability >= least, selected);
      best = Math.max(best, item.weight);
      made.push(item);
    }
    for (const item of made) if (item.weight > best - (item.likely ? MARGIN.likely : MARGIN.other)) items.push(item);
  }

  /** Deep translation starts here. Readings that translate alike pool their probability. */
  private readingsOf({ readings }: Position): Reading[] {
    const pooled: Reading[] = [];
    for (const { candidate, probability } of readings) {
      for (const equivalent of this.equivalents.of(candidate)) {
        const same = pooled.find((it) => areAlike(it.equivalent.words, equivalent.words));
        if (same === undefined) pooled.push({ equivalent, probability, support: 0 });
        else same.probability += probability;
      }
    }
    return pooled;
  }
}
