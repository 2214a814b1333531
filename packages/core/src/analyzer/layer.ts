import type { Lexeme, Stem } from '../lexicon/entries';
import { COST_UNIT } from '../lexicon/layout';
import type { Lexicon } from '../lexicon/lexicon';
import { conventionalLetters } from '../realize';
import type { Candidate } from './candidate';
import { AFFIX_SIZE, Edge } from './edge';
import { Guesser } from './guesser';
import { Matches } from './matches';
import { Respeller } from './respelling';

/** From this cost on, an analysis counts as respelled. A dropped hamza costs less. */
const RESPELLED_FROM = 0.3;

/** The guesser peels only clitics that are typed in one of their usual ways. */
const GUESS_BUDGET = 0.5;

const NOT_SHARED = -1;

/** Tells whether to pass over a lexeme whose stem starts at some place in the word, at some cost. */
export type Skip = (lexeme: Lexeme, stemStart: number, cost: number) => boolean;

/** One pack's affixes and spelling habits, over its own stems and those of its bases. */
export class Layer {
  readonly lexicon: Lexicon;
  private readonly stores: { lexicon: Lexicon; categories: Int32Array }[];
  private readonly respellers: Record<'prefix' | 'stem' | 'suffix', Respeller>;
  /** The cost of typing a letter once where a stem and an affix both have it, by the letter's low byte. */
  private readonly sharedLetters = new Int16Array(256).fill(NOT_SHARED);
  private readonly guesser: Guesser;
  private readonly before: Edge;
  private readonly after: Edge;
  private readonly prefixes: Matches;
  private readonly stems = new Matches();
  private readonly suffixes: Matches;
  private readonly fittingPrefixes: number[] = [];
  private word = '';
  private budget = 0;
  private found: Candidate[] = [];

  constructor(lexicon: Lexicon, bases: readonly Lexicon[]) {
    const { spellings } = lexicon.meta;
    this.lexicon = lexicon;
    this.stores = [lexicon, ...bases].map((store) => ({ lexicon: store, categories: lexicon.categoriesOf(store) }));
    this.respellers = {
      prefix: new Respeller(spellings, 'prefix'),
      stem: new Respeller(spellings, 'stem'),
      suffix: new Respeller(spellings, 'suffix'),
    };
    for (const { typed, where, cost } of spellings) {
      if (where === 'join') this.sharedLetters[typed.charCodeAt(0) & 0xff] = Math.round(cost * COST_UNIT);
    }
    this.before = new Edge(lexicon.prefixes, lexicon.meta.stemCategories.length);
    this.after = new Edge(lexicon.suffixes, lexicon.meta.stemCategories.length);
    this.prefixes = this.before.matches;
    this.suffixes = this.after.matches;
    this.guesser = new Guesser(lexicon);
  }

  /** The analyses of a word that cost no more than `budget`, own stems first. */
  match(word: string, budget: number, skip?: Skip): Candidate[] {
    this.peel(word, budget);
    for (const { lexicon: store, categories } of this.stores) {
      const { firstEntry, entries } = store.stems;
      const kinds = store.stemKinds;
      for (let start = 0; start < word.length && start <= this.prefixes.longest; start++) {
        const before = this.leastCostBefore(start);
        if (before > this.budget) continue;
        this.respellers.stem.walk(store.stems, word, start, this.budget - before, this.stems);
        const { data, length } = this.stems;
        const sharesStart = this.sharingCost(start) >= 0;
        for (let at = 0; at < length; at += 3) {
          const end = data[at + 1];
          const least = before + data[at + 2] + this.leastCostAfter(end);
          if (least > this.budget) continue;
          const sharesEnd = this.sharingCost(end - 1) >= 0;
          for (let entry = firstEntry[data[at]]; entry < firstEntry[data[at] + 1]; entry++) {
            const own = categories[kinds[entry] >> 8];
            const cost = kinds[entry] & 0xff;
            if (own < 0 || least + cost > this.budget) continue;
            if (!this.after.admits(own, word.length - end, sharesEnd) || !this.before.admits(own, start, sharesStart))
              continue;
            if (skip?.(store.stem(entries[entry]).lexeme, start, least / COST_UNIT)) continue;
            this.combine(store, entries[entry], own, start, end, data[at + 2] + cost);
          }
        }
      }
    }
    return this.found;
  }

  /** Analyses of an unknown word: real affixes around a stem that fits one of the pack's shapes. */
  guess(word: string): Candidate[] {
    this.peel(word, GUESS_BUDGET);
    for (let start = 0; start < word.length; start++) {
      if (this.prefixes.leastCost(start) > this.budget) continue;
      for (let end = start + 1; end <= word.length; end++) {
        if (this.suffixes.leastCost(word.length - end) > this.budget) continue;
        for (const shape of this.guesser.shapes) {
          const category = this.lexicon.stems.category[shape];
          if (!this.after.admits(category, word.length - end, false) || !this.before.admits(category, start, false))
            continue;
          if (this.guesser.fits(shape, word, start, end)) this.combine(undefined, shape, category, start, end, 0);
        }
      }
    }
    return this.found;
  }

  private peel(word: string, budget: number): void {
    this.word = word;
    this.budget = Math.round(budget * COST_UNIT);
    this.found = [];
    this.respellers.prefix.walk(this.lexicon.prefixes.columns, word, 0, this.budget, this.prefixes);
    this.respellers.suffix.walk(this.lexicon.suffixes.columns, word, 0, this.budget, this.suffixes);
    this.before.index();
    this.after.index();
  }

  private sharingCost(at: number): number {
    return at < 0 ? NOT_SHARED : this.sharedLetters[this.word.charCodeAt(at) & 0xff];
  }

  private leastCostBefore(start: number): number {
    const exact = this.prefixes.leastCost(start);
    return this.sharingCost(start) < 0 ? exact : Math.min(exact, this.prefixes.leastCost(start + 1));
  }

  private leastCostAfter(end: number): number {
    const rest = this.word.length - end;
    const exact = this.suffixes.leastCost(rest);
    return this.sharingCost(end - 1) < 0 ? exact : Math.min(exact, this.suffixes.leastCost(rest + 1));
  }

  /** Lists in `fittingPrefixes` each prefix that can stand before a stem: its index and cost, a shared letter's cost, and its category. */
  private fitPrefixes(category: number, start: number, cost: number, mayShare: boolean): number {
    const { data, length } = this.prefixes;
    let count = 0;
    for (let at = 0; at < length; at += 3) {
      const overlap = data[at + 1] - start;
      const sharing = overlap === 0 ? 0 : overlap === 1 && mayShare ? this.sharingCost(start) : NOT_SHARED;
      if (sharing < 0) continue;
      const list = this.before.listOf(data[at], category);
      const { lists } = this.before;
      for (let next = list + 1; next <= list + lists[list]; next += AFFIX_SIZE) {
        const total = cost + data[at + 2] + lists[next + 1];
        if (total > this.budget) continue;
        this.fittingPrefixes[count++] = lists[next];
        this.fittingPrefixes[count++] = total;
        this.fittingPrefixes[count++] = sharing;
        this.fittingPrefixes[count++] = lists[next + 2];
      }
    }
    return count;
  }

  /** Adds a candidate for each pair of affixes that fits a stem. With no store, the stem is one of the guesser's shapes. */
  private combine(
    store: Lexicon | undefined,
    index: number,
    category: number,
    start: number,
    end: number,
    cost: number,
  ): void {
    const { lexicon, fittingPrefixes, word } = this;
    const mayShare = store !== undefined && end - start > 1;
    const prefixCount = this.fitPrefixes(category, start, cost, mayShare);
    if (prefixCount === 0) return;
    const { data, length } = this.suffixes;
    let stem: Stem | undefined;
    for (let at = 0; at < length; at += 3) {
      const overlap = data[at + 1] - (word.length - end);
      const sharing = overlap === 0 ? 0 : overlap === 1 && mayShare ? this.sharingCost(end - 1) : NOT_SHARED;
      if (sharing < 0) continue;
      const list = this.after.listOf(data[at], category);
      const { lists } = this.after;
      for (let next = list + 1; next <= list + lists[list]; next += AFFIX_SIZE) {
        for (let slot = 0; slot < prefixCount; slot += 4) {
          const total = fittingPrefixes[slot + 1] + data[at + 2] + lists[next + 1];
          if (total > this.budget || !lexicon.affixesAgree(fittingPrefixes[slot + 3], lists[next + 2])) continue;
          if (sharing > 0 && fittingPrefixes[slot + 2] > 0) continue;
          stem ??= store?.stem(index) ?? this.guesser.fill(index, word.slice(start, end));
          const candidate: Candidate = {
            prefix: lexicon.prefixes.at(fittingPrefixes[slot]),
            stem,
            suffix: lexicon.suffixes.at(lists[next]),
            letters: word,
            stemStart: start,
            stemEnd: end,
            cost: total / COST_UNIT,
            source: store === undefined ? 'guess' : 'lexicon',
            dialect: lexicon.name,
            borrowed: store !== undefined && store !== lexicon,
            parts: undefined,
            analysis: undefined,
          };
          this.add(candidate, fittingPrefixes[slot + 2] + sharing);
        }
      }
    }
  }

  private add(candidate: Candidate, sharing: number): void {
    // A shared letter is free where conventional spelling writes it once too: سَكَتُّ, لِلَّيْل.
    if (sharing > 0 && (standsApart(candidate) || conventionalLetters(candidate).length !== this.word.length)) {
      candidate.cost += sharing / COST_UNIT;
      if (candidate.cost * COST_UNIT > this.budget) return;
    }
    if (candidate.source === 'lexicon' && candidate.cost >= RESPELLED_FROM) candidate.source = 'respelled';
    this.found.push(candidate);
  }
}

const soleLayers = new WeakMap<Lexicon, Layer>();

/** A layer over some stores. Every dialect has the standard one under it, so a layer with none is shared. */
export function layerOf(lexicon: Lexicon, stores: readonly Lexicon[]): Layer {
  if (stores.length > 0) return new Layer(lexicon, stores);
  if (!soleLayers.has(lexicon)) soleLayers.set(lexicon, new Layer(lexicon, []));
  return soleLayers.get(lexicon)!;
}

/** Whether a word's suffix is a word of its own in conventional spelling, as an indirect object is. */
function standsApart({ suffix }: Candidate): boolean {
  return suffix.morphs.length > 0 && suffix.morphs[0].form[0] === ' ';
}
