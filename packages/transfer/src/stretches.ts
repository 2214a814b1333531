import { foldLetters, type Span } from '@lahja/core';
import { modelWord, type Edge } from '@lahja/lm';
import { notesForKeeping, notesForWord } from './keeping';
import { withNote, withNotes, type Notes } from './notes';
import type { Position } from './positions';
import type { Item } from './rules/chart';
import type { Speller } from './speller';
import type { Standard } from './standard';
import { total, type Note } from './weights';

/** What an edge of a lattice translates, and the reasons for its weight. */
export interface Arc extends Span {
  notes: readonly Note[];
  /** Whether the edge is the input as it was typed. */
  kept: boolean;
}

/** A spelled translation of the positions from one up to another. */
export type Offer = Required<Edge<Arc>>;

interface Stretch {
  to: number;
  offers: Offer[];
  /** The weight of its best item that could be spelled. */
  best: number;
  /** A longer or shorter one that starts at the same position. */
  other: Stretch | undefined;
}

/** The most translations of one stretch, and how far below the best one they may weigh. */
const MOST_OFFERS = 8;
const MARGIN = 4;

function areEqual(one: readonly string[], other: readonly string[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

function heaviestFirst(a: { weight: number }, b: { weight: number }): number {
  return b.weight - a.weight;
}

/** The best translations of each stretch of a sentence. Every position can also stay as it was typed. */
export class Stretches {
  /** Each position's own stretch, by that position, and then the longer ones. */
  private readonly all: Stretch[] = [];

  /** `offset` is the lattice's node before the first position. */
  constructor(
    private readonly positions: readonly Position[],
    private readonly offset: number,
    standard: Standard,
    private readonly weights: Notes,
  ) {
    positions.forEach((position, at) => {
      this.all.push({ to: at + 1, offers: [], best: -Infinity, other: undefined });
      this.offer(at, this.all[at], [position.text], notesForKeeping(position, standard, weights));
    });
  }

  /** Spelling is the costly step, so the best items go first, and those far behind them are never spelled. */
  addItems(items: Item[], speller: Speller): void {
    for (const item of items.sort(heaviestFirst)) {
      const { from, to, weight } = item;
      let stretch: Stretch | undefined = this.all[from];
      while (stretch !== undefined && stretch.to !== to) stretch = stretch.other;
      if (stretch !== undefined && weight < stretch.best - MARGIN) continue;
      const spellings = speller.spell(item);
      for (let rank = 0; rank < spellings.length; rank++) {
        stretch ??= this.open(from, to);
        stretch.best = Math.max(stretch.best, weight);
        this.offer(from, stretch, spellings[rank], this.notesFor(item, spellings[rank], rank));
      }
    }
  }

  appendTo(found: Offer[]): void {
    for (const { offers } of this.all) {
      if (offers.length > 1) offers.sort(heaviestFirst);
      const least = offers[0].weight - MARGIN;
      for (let at = 0; at < offers.length; at++) {
        if (offers[at].payload.kept || (at < MOST_OFFERS && offers[at].weight > least)) found.push(offers[at]);
      }
    }
  }

  private open(from: number, to: number): Stretch {
    const stretch = { to, offers: [], best: -Infinity, other: this.all[from].other };
    this.all[from].other = stretch;
    this.all.push(stretch);
    return stretch;
  }

  /** An item's notes, with those that only its spelling shows. */
  private notesFor({ from, to, notes: own }: Item, words: readonly string[], rank: number): readonly Note[] {
    const { weights } = this;
    const position = this.positions[from];
    const notes = rank > 0 ? withNote(own, weights.shared('other-form')) : own;
    if (words.length === 0) return withNote(notes, weights.shared('dropped'));
    if (to > from + 1 || words.length > 1) return notes;
    if (words[0] === position.letters)
      return withNotes(withNote(notes, weights.shared('unchanged')), notesForWord(position, weights));
    const respelled = words[0].length === position.key.length && foldLetters(words[0]) === position.key;
    return respelled ? withNote(notes, weights.shared('respelled')) : notes;
  }

  /** Of two translations with the same words, the heavier stays. */
  private offer(from: number, { to, offers }: Stretch, words: readonly string[], notes: readonly Note[]): void {
    const first = this.positions[from];
    const kept = to === from + 1 && words.length === 1 && (words[0] === first.letters || words[0] === first.text);
    const scoredAs = kept ? [first.kind === 'word' ? first.letters : modelWord(first)] : words;
    const weight = total(notes);
    let at = 0;
    while (at < offers.length && !areEqual(offers[at].scoredAs, scoredAs)) at++;
    if (at < offers.length && weight <= offers[at].weight) return;
    offers[at] = {
      from: this.offset + from,
      to: this.offset + to,
      words: kept ? [first.text] : words,
      scoredAs,
      weight,
      payload: { start: first.start, end: this.positions[to - 1].end, notes, kept },
    };
  }
}
