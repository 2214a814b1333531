import { Equivalents, type Equivalent } from './equivalents';
import type { Position } from './positions';
import { Cascade, Item } from './rules/cascade';
import { compileRule } from './rules/syntax';
import type { Standard } from './standard';
import type { Paraphrase } from './tables/phrases';
import type { Tables } from './tables/tables';
import type { Note, Weights } from './weights';
import { NO_ORIGIN, Word } from './word';

/** A reading with this probability counts as the context of its neighbours. */
const LIKELY = 0.3;
const CONJUNCTIONS = ['wa_conj', 'fa_conj'];

function asksYesOrNo(positions: readonly Position[]): boolean {
  const isQuestionWord = ({ candidate: { stem, prefix } }: Position['readings'][0]): boolean =>
    stem.lexeme.pos.endsWith('_interrog') || prefix.features.prc3 !== undefined;
  return /[?؟]/.test(positions.at(-1)?.text ?? '') && !positions.some(({ readings }) => readings.some(isQuestionWord));
}

/** Proposes translations for the stretches of a sentence in one dialect. */
export class Transfer {
  readonly equivalents: Equivalents;
  private readonly cascade: Cascade;
  private readonly all: readonly Tables[];
  private readonly paraphrases = new Map<Paraphrase, { words: Word[]; notes: Note[] }>();

  /** `own` are the dialect's tables, nearest first, after the `user`'s. `others` are the other dialects'. */
  constructor(
    private readonly user: Tables,
    private readonly own: readonly Tables[],
    others: readonly Tables[],
    private readonly standard: Standard,
    private readonly weights: Weights,
  ) {
    const layers = [user, ...own];
    const sets = new Map<string, string[]>();
    for (const [name, members] of layers.flatMap((it) => [...it.sets]))
      sets.set(name, [...(sets.get(name) ?? []), ...members]);
    this.all = [...layers, ...others];
    this.equivalents = new Equivalents(layers, others, standard, weights);
    this.cascade = new Cascade(
      layers.flatMap(({ rules }) => rules.map((row) => compileRule(row, sets))),
      weights,
    );
  }

  /** Whether a table has a written translation of a word by itself. */
  lists(key: string): boolean {
    return this.all.some(({ phrases }) => phrases.find(key)?.some((it) => it.counts === undefined));
  }

  itemsOf(positions: readonly Position[]): Item[] {
    const items: Item[] = [];
    positions.forEach((position, at) => {
      if (position.kind === 'word') this.addReadings(position, at, items);
      else {
        const pos = position.kind === 'number' ? 'digit' : position.kind === 'foreign' ? 'foreign' : 'punc';
        const words = [new Word(position.text, pos, {}, { ...NO_ORIGIN, typed: position.text })];
        items.push(new Item(at, at + 1, { words, head: 0 }, [], true, false));
      }
      if (!position.selected) return;
      this.addPhrases(positions, at, position.key, undefined, items);
      for (const conjunction of CONJUNCTIONS) {
        const letters = this.standard.clitics.get(conjunction)!;
        if (!position.key.startsWith(letters)) continue;
        if (
          position.readings.some(
            ({ candidate }) => candidate.prefix.features.prc2 === conjunction || candidate.source === 'guess',
          )
        ) {
          this.addPhrases(positions, at, position.key.slice(letters.length), conjunction, items);
        }
      }
    });
    return this.cascade.run(items, positions.length, asksYesOrNo(positions));
  }

  /** Deep translation starts here. Readings that translate alike pool their probability. */
  private addReadings({ readings, selected }: Position, at: number, items: Item[]): void {
    const pooled: { equivalent: Equivalent; probability: number }[] = [];
    for (const { candidate, probability } of readings) {
      for (const equivalent of this.equivalents.of(candidate)) {
        const same = pooled.find((it) => it.equivalent.id === equivalent.id);
        if (same === undefined) pooled.push({ equivalent, probability });
        else same.probability += probability;
      }
    }
    for (const { equivalent, probability } of pooled) {
      const notes = [this.weights.note('confidence', Math.log10(probability)), ...equivalent.notes];
      items.push(
        new Item(at, at + 1, equivalent, notes, probability >= Math.min(LIKELY, readings[0].probability), selected),
      );
    }
  }

  /** Surface translation: the phrases that start at a position. */
  private addPhrases(
    positions: readonly Position[],
    from: number,
    start: string,
    prc2: string | undefined,
    items: Item[],
  ): void {
    let tables = this.all;
    for (let [to, key] = [from + 1, start]; tables.length > 0; key += ` ${positions[to++].key}`) {
      const going: Tables[] = [];
      let written = false;
      for (const table of tables) {
        const found = table.phrases.find(key);
        if (found === undefined) continue;
        going.push(table);
        if (written && !this.own.includes(table)) continue;
        for (const paraphrase of found) {
          const { words, notes } = this.prepare(paraphrase, key, table);
          const head = words.length - 1;
          const phrase = { words: prc2 ? [...words.slice(0, head), words[head].with({ prc2 })] : words, head };
          items.push(new Item(from, to, phrase, notes, false));
          written ||= paraphrase.counts === undefined;
        }
      }
      if (!positions[to]?.selected) return;
      tables = going;
    }
  }

  private prepare(paraphrase: Paraphrase, key: string, table: Tables): { words: Word[]; notes: Note[] } {
    let prepared = this.paraphrases.get(paraphrase);
    if (prepared === undefined) {
      const { weights } = this;
      const { text, rank, counts } = paraphrase;
      const length = key.split(' ').length;
      const kind = counts === undefined ? 'phrase' : 'learned';
      const notes = [
        weights.note(`${kind}: ${key} → ${text}`),
        weights.note(kind),
        weights.note(`${kind}-length`, length - 1),
      ];
      if (table === this.user) notes.push(weights.note('user-phrase', length));
      else if (!this.own.includes(table)) notes.push(weights.note(`other-${kind}`));
      if (length === 1 && this.standard.has(key)) notes.push(weights.note(`${kind}-for-standard`));
      if (counts === undefined) notes.push(weights.note('phrase-rank', rank));
      else {
        notes.push(weights.note('learned-share', Math.log10(counts.together / (counts.seen + 1))));
        notes.push(weights.note('learned-rarity', 1 / counts.together));
      }
      this.paraphrases.set(paraphrase, (prepared = { words: text.split(' ').map((it) => new Word(it)), notes }));
    }
    return prepared;
  }
}
