import { withNote } from './notes';
import type { Position } from './positions';
import type { Standard } from './standard';
import type { Paraphrase } from './tables/phrases';
import type { Tables } from './tables/tables';
import type { Note, Weights } from './weights';
import { Word, type Phrase } from './word';

const CONJUNCTIONS = ['wa_conj', 'fa_conj'];
const SURE_SHARE = 0.7;

/** A row of a phrase table, weighed. */
class Rendering {
  /** Its notes where the typed word is standard too. None if it is too doubtful to replace such a word. */
  readonly notesForStandard: readonly Note[] | undefined;
  /** How much of its phrase's use it stands for. */
  readonly share: number;
  private readonly words: readonly Word[];
  private readonly lemmas: readonly string[];

  /** One that is `firm` is never left to deep translation. */
  constructor(
    { text, rank, counts }: Paraphrase,
    readonly notes: readonly Note[],
    forStandard: Note,
    firm: boolean,
    standard: Standard,
  ) {
    const words = text.split(' ');
    this.words = words.map((word) => new Word(word));

    this.share = counts === undefined ? 1 / (1 + rank) : counts.together / (counts.seen + 1);
    this.notesForStandard = counts === undefined || this.share >= SURE_SHARE ? withNote(notes, forStandard) : undefined;
    this.lemmas =
      firm || (counts === undefined && words.length > 1)
        ? []
        : words.flatMap((word) => standard.lemmasOf(word)).slice();
  }

  isFormOf({ words, head }: Phrase): boolean {
    return this.lemmas.includes(words[head].letters);
  }

  /** Its words, after any conjunction. */
  with(prc2: string | undefined): Phrase {
    const head = this.words.length - 1;
    return { words: prc2 ? [...this.words.slice(0, head), this.words[head].with({ prc2 })] : this.words, head };
  }
}

/** What the tables have for a key that some phrase begins with. */
interface Listing {
  renderings: Rendering[];
  /** Whether any of them is written, and not learned. */
  written: boolean;
}

interface Match {
  rendering: Rendering;
  /** How many positions it translates. */
  length: number;
  prc2: string | undefined;
}

/** Surface translation: looks words and phrases up as they were typed, in every dialect's tables. */
export class Surface {
  private readonly all: readonly Tables[];
  private readonly notes = new Map<string, Note>();
  private readonly listings = new Map<string, Listing>();

  constructor(
    private readonly user: Tables,
    private readonly own: readonly Tables[],
    others: readonly Tables[],
    private readonly keys: ReadonlySet<string>,
    private readonly standard: Standard,
    private readonly weights: Weights,
  ) {
    this.all = [user, ...own, ...others];
  }

  /** Whether a table has a written translation of a word by itself. */
  lists(key: string): boolean {
    return this.listingOf(key)?.written ?? false;
  }

  /** The phrases that start at a position, whose word may open with a conjunction. */
  at(positions: readonly Position[], from: number): Match[] {
    const matches: Match[] = [];
    const { key, readings } = positions[from];
    this.follow(key, positions, from, undefined, matches);
    for (const conjunction of CONJUNCTIONS) {
      const letters = this.standard.clitics.get(conjunction)!;
      if (!key.startsWith(letters) || this.lists(key)) continue;
      if (
        readings.some(({ candidate }) => candidate.prefix.features.prc2 === conjunction || candidate.source === 'guess')
      ) {
        this.follow(key.slice(letters.length), positions, from, conjunction, matches);
      }
    }
    return matches;
  }

  private follow(
    first: string,
    positions: readonly Position[],
    from: number,
    prc2: Match['prc2'],
    matches: Match[],
  ): void {
    for (let to = from + 1, key = first; ; key += ` ${positions[to++].key}`) {
      const listing = this.listingOf(key);
      if (listing === undefined) return;
      for (const rendering of listing.renderings) matches.push({ rendering, length: to - from, prc2 });
      if (to === positions.length || !positions[to].selected) return;
    }
  }

  /** Other dialects are asked only where the text's own has no written row. */
  private listingOf(key: string): Listing | undefined {
    // Most words begin no phrase, and one look-up says so for all the tables.
    if (!this.keys.has(key)) return undefined;
    let listing = this.listings.get(key);
    if (listing !== undefined) return listing;
    for (const table of this.all) {
      const found = table.phrases.find(key);
      if (found === undefined) continue;
      listing ??= { renderings: [], written: false };
      if (listing.written && !this.own.includes(table)) continue;
      listing.renderings = listing.renderings.concat(found.paraphrases.map((it) => this.weigh(it, found.key, table)));
      listing.written ||= found.paraphrases.some(({ counts }) => counts === undefined);
      this.listings.set(found.key, listing);
    }
    return listing;
  }

  /** Thousands of rows have the same notes, and share them. */
  private note(feature: string, value = 1): Note {
    const id = `${feature} ${value}`;
    if (!this.notes.has(id)) this.notes.set(id, this.weights.note(feature, value));
    return this.notes.get(id)!;
  }

  private weigh(paraphrase: Paraphrase, key: string, table: Tables): Rendering {
    const { weights } = this;
    const { text, rank, counts } = paraphrase;
    const length = key.split(' ').length;
    const kind = counts === undefined ? 'phrase' : 'learned';
    const notes = [weights.note(`${kind}: ${key} → ${text}`), this.note(kind), this.note(`${kind}-length`, length - 1)];
    if (table === this.user) notes.push(this.note('user-phrase', length));
    else if (!this.own.includes(table)) notes.push(this.note(`other-${kind}`));
    if (counts === undefined) notes.push(this.note('phrase-rank', rank));
    else {
      notes.push(this.note('learned-share', Math.log10(counts.together / (counts.seen + 1))));
      notes.push(this.note('learned-rarity', 1 / counts.together));
    }
    return new Rendering(
      paraphrase,
      notes.slice(),
      this.note(`${kind}-for-standard`),
      length > 1 || table === this.user,
      this.standard,
    );
  }
}
