import type { Affix, Stem } from '../lexicon/entries';
import { COST_UNIT } from '../lexicon/layout';
import type { Lexicon } from '../lexicon/lexicon';
import { dropsLetter } from '../realize';
import type { Candidate } from './candidate';
import { Edge, FIT_SIZE, NOT_SHARED } from './edge';
import type { Findings } from './findings';
import { Guesser, hasArticle } from './guesser';
import { Matches } from './matches';
import { Respeller } from './respelling';
import { stemIndexOf, type StemIndex } from './stem-index';

/** From this cost on, in tenths, an analysis counts as respelled. A dropped hamza costs less. */
const RESPELLED_FROM = 3;

/** The guesser peels only clitics that are typed in one of their usual ways. */
const GUESS_BUDGET = 0.5;

/** A lexicon whose stems a layer reads, with the layer's number for each of its categories. */
interface Store {
  readonly index: StemIndex;
  readonly categories: Int32Array;
}

/** One pack's affixes and spelling habits, over its own stems and those of its bases. */
export class Layer {
  readonly lexicon: Lexicon;
  private readonly stores: Store[];
  private readonly respeller: Respeller;
  /** The cost of typing a letter once where a stem and an affix both have it, by the letter's low byte. */
  private readonly sharedLetters = new Int16Array(256).fill(NOT_SHARED);
  private readonly guesser: Guesser;
  private readonly before: Edge;
  private readonly after: Edge;
  private readonly stems = new Matches();
  private word = '';
  private budget = 0;

  constructor(lexicon: Lexicon, bases: readonly Lexicon[]) {
    const { spellings, stemCategories } = lexicon.meta;
    this.lexicon = lexicon;
    this.stores = [lexicon, ...bases].map((store) => ({
      index: stemIndexOf(store),
      // Where the layer has no affixes for a category, it gets one past the last, which no affix fits.
      categories: lexicon.categoriesOf(store).map((it) => (it < 0 ? stemCategories.length : it)),
    }));
    this.respeller = new Respeller(spellings, 'stem');
    for (const { typed, where, cost } of spellings) {
      if (where === 'join') this.sharedLetters[typed.charCodeAt(0) & 0xff] = Math.round(cost * COST_UNIT);
    }
    this.before = new Edge(lexicon.prefixes, new Respeller(spellings, 'prefix'), stemCategories.length);
    this.after = new Edge(lexicon.suffixes, new Respeller(spellings, 'suffix'), stemCategories.length);
    this.guesser = new Guesser(lexicon);
  }

  /** Adds the analyses of a word that cost no more than `budget`, own stems first. */
  match(word: string, budget: number, found: Findings): void {
    this.peel(word, budget);
    this.respeller.load(word, this.budget);
    for (const store of this.stores) {
      for (let start = 0; start < word.length; start++) {
        const least = this.leastCost(this.before, start, start);
        if (least <= this.budget) this.matchFrom(store, start, least, found);
      }
    }
  }

  /** Analyses of an unknown word: real affixes around a stem that fits one of the pack's shapes. */
  guess(word: string): Candidate[] {
    const { before, after, guesser } = this;
    const found: Candidate[] = [];
    const sink = { add: (candidate: Candidate) => void found.push(candidate) };
    this.peel(word, GUESS_BUDGET);
    for (let start = 0; start < word.length; start++) {
      if (before.leastCost(start) > this.budget) continue;
      for (let end = start + 1; end <= word.length; end++) {
        if (after.leastCost(word.length - end) > this.budget) continue;
        const letters = word.slice(start, end);
        if (hasArticle(letters)) continue;
        for (const shape of guesser.shapes) {
          const { category } = shape;
          if (after.admits(after.rowAt(word.length - end), 0, category) === 0) continue;
          const stem = before.admits(before.rowAt(start), 0, category) ? guesser.fill(shape, letters) : undefined;
          if (stem !== undefined) this.combine(undefined, stem, category, start, end, 0, sink);
        }
      }
    }
    return found;
  }

  private peel(word: string, budget: number): void {
    this.word = word;
    this.budget = Math.round(budget * COST_UNIT);
    this.before.peel(word, this.budget);
    this.after.peel(word, this.budget);
  }

  private sharingCost(at: number): number {
    return at < 0 ? NOT_SHARED : this.sharedLetters[this.word.charCodeAt(at) & 0xff];
  }

  /** The cost of an edge's cheapest affix of so many letters, or of one more if the stem's letter at `at` can be shared. */
  private leastCost(edge: Edge, letters: number, at: number): number {
    const exact = edge.leastCost(letters);
    return this.sharingCost(at) === NOT_SHARED ? exact : Math.min(exact, edge.leastCost(letters + 1));
  }

  private matchFrom({ index, categories }: Store, start: number, leastBefore: number, found: Findings): void {
    const { before, after, budget, word } = this;
    const { trie, kinds } = index;
    this.respeller.walk(trie, start, budget - leastBefore, this.stems);
    const { data, length } = this.stems;
    const prefixes = before.rowAt(start);
    const sharingPrefixes = this.sharingCost(start) === NOT_SHARED ? 0 : before.rowAt(start + 1);
    for (let at = 0; at < length; at += 3) {
      const node = data[at];
      const end = data[at + 1];
      const spelling = data[at + 2];
      const rest = word.length - end;
      const least = leastBefore + spelling + this.leastCost(after, rest, end - 1);
      if (least > budget) continue;
      const suffixes = after.rowAt(rest);
      const sharingSuffixes = this.sharingCost(end - 1) === NOT_SHARED ? 0 : after.rowAt(rest + 1);
      for (let entry = trie.firstEntry(node), last = trie.firstEntry(node + 1); entry < last; entry++) {
        const category = categories[kinds[entry] >> 8];
        const cost = kinds[entry] & 0xff;
        const fits =
          after.admits(suffixes, sharingSuffixes, category) & before.admits(prefixes, sharingPrefixes, category);
        if (fits === 0 || least + cost > budget) continue;
        if (found.isChoosy && !found.wants(index.stemAt(entry).lexeme, start, least / COST_UNIT)) continue;
        this.combine(index, entry, category, start, end, spelling + cost, found);
      }
    }
  }

  /** Adds a candidate for each pair of affixes that fits a stem: one of a store's, by its entry, or with none, a guess. */
  private combine(
    store: StemIndex | undefined,
    given: number | Stem,
    category: number,
    start: number,
    end: number,
    stemCost: number,
    found: Pick<Findings, 'add'>,
  ): void {
    const { lexicon, before, after, word } = this;
    const mayShare = store !== undefined && end - start > 1;
    const left = this.budget - stemCost;
    const prefixCount = before.fit(category, start, mayShare ? this.sharingCost(start) : NOT_SHARED, left);
    if (prefixCount === 0) return;
    const suffixCount = after.fit(category, word.length - end, mayShare ? this.sharingCost(end - 1) : NOT_SHARED, left);
    const prefixes = before.fitting;
    const suffixes = after.fitting;
    for (let s = 0; s < suffixCount; s += FIT_SIZE) {
      for (let p = 0; p < prefixCount; p += FIT_SIZE) {
        let cost = stemCost + prefixes[p + 1] + suffixes[s + 1];
        if (cost > this.budget || !lexicon.affixesAgree(prefixes[p + 2], suffixes[s + 2])) continue;
        if (prefixes[p + 3] > 0 && suffixes[s + 3] > 0) continue;
        const stem = typeof given === 'number' ? store!.stemAt(given) : given;
        const prefix = lexicon.prefixes.at(prefixes[p]);
        const suffix = lexicon.suffixes.at(suffixes[s]);
        // A shared letter is free where conventional spelling writes it once too.
        if (prefixes[p + 3] > 0 && !dropsLetter(stem, prefix, 'left')) cost += prefixes[p + 3];
        if (suffixes[s + 3] > 0 && (standsApart(suffix) || !dropsLetter(stem, suffix, 'right')))
          cost += suffixes[s + 3];
        if (cost > this.budget) continue;
        found.add({
          prefix,
          stem,
          suffix,
          letters: word,
          stemStart: start,
          stemEnd: end,
          cost: cost / COST_UNIT,
          source: store === undefined ? 'guess' : cost < RESPELLED_FROM ? 'lexicon' : 'respelled',
          dialect: lexicon.name,
          borrowed: store !== undefined && store.lexicon !== lexicon,
          parts: undefined,
          analysis: undefined,
        });
      }
    }
  }
}

/** Whether a suffix is a word of its own in conventional spelling, as an indirect object is. */
function standsApart({ morphs }: Affix): boolean {
  return morphs.length > 0 && morphs[0].form.startsWith(' ');
}
