import type { Stem } from '../lexicon/entries';
import { COST_UNIT } from '../lexicon/layout';
import type { Lexicon } from '../lexicon/lexicon';
import { conventionalLetters } from '../realize';
import { foldLetters } from '../script';
import type { Candidate } from './candidate';
import { Guesser } from './guesser';
import { Matches, Respeller } from './respelling';

/** From this cost on, an analysis counts as respelled. A dropped hamza costs less. */
export const RESPELLED_FROM = 0.3;

/** The guesser peels only clitics that are typed in one of their usual ways. */
const GUESS_BUDGET = 0.5;

const NOT_SHARED = -1;

/** One pack's affixes and spelling habits, over its own stems and those of its bases. */
export class Layer {
  private readonly lexicon: Lexicon;
  private readonly stores: { lexicon: Lexicon; categories: Int32Array }[];
  private readonly respellers: Record<'prefix' | 'stem' | 'suffix', Respeller>;
  /** The cost of typing a letter once where a stem and an affix both have it, by the letter. */
  private readonly sharedLetters = new Map<number, number>();
  private readonly guesser: Guesser;
  private readonly prefixes = new Matches();
  private readonly stems = new Matches();
  private readonly suffixes = new Matches();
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
      if (where === 'join') this.sharedLetters.set(typed.charCodeAt(0), Math.round(cost * COST_UNIT));
    }
    this.guesser = new Guesser(lexicon);
  }

  /** The analyses of a word that cost no more than `budget`, own stems first. */
  match(word: string, budget: number): Candidate[] {
    this.peel(word, budget);
    for (const { lexicon: store, categories } of this.stores) {
      const { firstEntry, entries, category, cost: stemCosts } = store.stems;
      for (let start = 0; start < word.length; start++) {
        if (!this.canStartStem(start)) continue;
        this.respellers.stem.walk(store.stems, word, start, this.budget, this.stems);
        for (let at = 0, { data, length } = this.stems; at < length; at += 3) {
          const end = data[at + 1];
          if (!this.canEndStem(end)) continue;
          for (let entry = firstEntry[data[at]]; entry < firstEntry[data[at] + 1]; entry++) {
            const stem = entries[entry];
            const own = categories[category[stem]];
            if (own >= 0) this.combine(store, stem, own, start, end, data[at + 2] + stemCosts[stem]);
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
      if (!reaches(this.prefixes, start)) continue;
      for (let end = start + 1; end <= word.length; end++) {
        if (!reaches(this.suffixes, word.length - end)) continue;
        for (const shape of this.guesser.shapesOf(word, start, end)) {
          this.combine(undefined, shape, this.lexicon.stems.category[shape], start, end, 0);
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
  }

  private sharingCost(at: number): number {
    return this.sharedLetters.get(this.word.charCodeAt(at)) ?? NOT_SHARED;
  }

  private canStartStem(start: number): boolean {
    return reaches(this.prefixes, start) || (reaches(this.prefixes, start + 1) && this.sharingCost(start) >= 0);
  }

  private canEndStem(end: number): boolean {
    const rest = this.word.length - end;
    return reaches(this.suffixes, rest) || (reaches(this.suffixes, rest + 1) && this.sharingCost(end - 1) >= 0);
  }

  /** Lists in `fittingPrefixes` each prefix that can stand before a stem: its index, its cost and the cost of a shared letter. */
  private fitPrefixes(category: number, start: number, cost: number, mayShare: boolean): number {
    const { firstEntry, entries, cost: costs } = this.lexicon.prefixes.columns;
    let count = 0;
    for (let at = 0, { data, length } = this.prefixes; at < length; at += 3) {
      const overlap = data[at + 1] - start;
      const sharing = overlap === 0 ? 0 : overlap === 1 && mayShare ? this.sharingCost(start) : NOT_SHARED;
      if (sharing < 0) continue;
      for (let entry = firstEntry[data[at]]; entry < firstEntry[data[at] + 1]; entry++) {
        const prefix = entries[entry];
        const total = cost + data[at + 2] + costs[prefix];
        if (total > this.budget || !this.lexicon.prefixFitsStem(prefix, category)) continue;
        this.fittingPrefixes[count++] = prefix;
        this.fittingPrefixes[count++] = total;
        this.fittingPrefixes[count++] = sharing;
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
    const { firstEntry, entries, cost: costs } = lexicon.suffixes.columns;
    let stem: Stem | undefined;
    for (let at = 0, { data, length } = this.suffixes; at < length; at += 3) {
      const overlap = data[at + 1] - (word.length - end);
      const sharing = overlap === 0 ? 0 : overlap === 1 && mayShare ? this.sharingCost(end - 1) : NOT_SHARED;
      if (sharing < 0) continue;
      for (let entry = firstEntry[data[at]]; entry < firstEntry[data[at] + 1]; entry++) {
        const suffix = entries[entry];
        if (!lexicon.suffixFitsStem(suffix, category)) continue;
        for (let slot = 0; slot < prefixCount; slot += 3) {
          const prefix = fittingPrefixes[slot];
          const total = fittingPrefixes[slot + 1] + data[at + 2] + costs[suffix];
          if (total > this.budget || !lexicon.prefixFitsSuffix(prefix, suffix)) continue;
          stem ??= store?.stem(index) ?? this.guesser.fill(index, word.slice(start, end));
          const candidate: Candidate = {
            prefix: lexicon.prefixes.at(prefix),
            stem,
            suffix: lexicon.suffixes.at(suffix),
            letters: word,
            stemStart: start,
            stemEnd: end,
            cost: total / COST_UNIT,
            source: store === undefined ? 'guess' : 'lexicon',
            dialect: lexicon.name,
            borrowed: store !== undefined && store !== lexicon,
            parts: undefined,
          };
          this.add(candidate, fittingPrefixes[slot + 2], sharing);
        }
      }
    }
  }

  private add(candidate: Candidate, prefixSharing: number, suffixSharing: number): void {
    const sharing = prefixSharing + suffixSharing;
    // A shared letter is free where conventional spelling writes it once too: سَكَتُّ, لِلَّيْل.
    if (sharing > 0 && foldLetters(conventionalLetters(candidate)).length !== this.word.length) {
      candidate.cost += sharing / COST_UNIT;
      if (candidate.cost * COST_UNIT > this.budget) return;
    }
    if (candidate.source === 'lexicon' && candidate.cost >= RESPELLED_FROM) candidate.source = 'respelled';
    this.found.push(candidate);
  }
}

function reaches({ data, length }: Matches, taken: number): boolean {
  for (let at = 1; at < length; at += 3) if (data[at] === taken) return true;
  return false;
}
