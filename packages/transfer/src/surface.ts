import { Cache } from '@lahja/core';
import type { Position } from './positions';
import type { Phrase } from './rules/rewrite';
import type { Standard } from './standard';
import type { Paraphrase } from './tables/phrases';
import type { Tables } from './tables/tables';
import type { Note, Weights } from './weights';
import { Word } from './word';

const CONJUNCTIONS = ['wa_conj', 'fa_conj'];
const SURE_SHARE = 0.7;
const CACHED = 30_000;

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
    this.notesForStandard = counts === undefined || this.share >= SURE_SHARE ? [...notes, forStandard] : undefined;
    this.lemmas =
      firm || (counts === undefined && words.length > 1) ? [] : words.flatMap((word) => standard.lemmasOf(word));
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

export interface Match {
  paraphrase: Rendering;
  /** How many positions it translates. */
  length: number;
  prc2: string | undefined;
}

/** Surface translation: looks words and phrases up as they were typed, in every dialect's tables. */
export class Surface {
  private readonly all: readonly Tables[];
  private readonly renderings = new Cache(CACHED, (key) => this.find(key));

  constructor(
    private readonly user: Tables,
    private readonly own: readonly Tables[],
    others: readonly Tables[],
    private readonly standard: Standard,
    private readonly weights: Weights,
  ) {
    this.all = [user, ...own, ...others];
  }

  /** Whether a table has a written translation of a word by itself. */
  lists(key: string): boolean {
    return this.renderings.get(key).written;
  }

  /** The phrases that start at a position, whose word may open with a conjunction. */
  at(positions: readonly Position[], from: number): Match[] {
    const matches: Match[] = [];
    const follow = (start: string, prc2?: string): void => {
      for (let to = from + 1, key = start; ; key += ` ${positions[to++].key}`) {
        const found =
          to === from + 1 || this.all.some(({ phrases }) => phrases.find(key)) ? this.renderings.get(key) : undefined;
        if (!found?.begins) return;
        for (const paraphrase of found.renderings) matches.push({ paraphrase, length: to - from, prc2 });
        if (!positions[to]?.selected) return;
      }
    };
    const { key, readings } = positions[from];
    follow(key);
    for (const conjunction of CONJUNCTIONS) {
      const letters = this.standard.clitics.get(conjunction)!;
      if (!key.startsWith(letters) || this.lists(key)) continue;
      if (
        readings.some(({ candidate }) => candidate.prefix.features.prc2 === conjunction || candidate.source === 'guess')
      ) {
        follow(key.slice(letters.length), conjunction);
      }
    }
    return matches;
  }

  /** Other dialects are asked only where the text's own has no written row. */
  private find(key: string): { renderings: Rendering[]; written: boolean; begins: boolean } {
    const renderings: Rendering[] = [];
    let [written, begins] = [false, false];
    for (const table of this.all) {
      const found = table.phrases.find(key);
      begins ||= found !== undefined;
      if (found === undefined || (written && !this.own.includes(table))) continue;
      renderings.push(...found.map((paraphrase) => this.weigh(paraphrase, key, table)));
      written ||= found.some(({ counts }) => counts === undefined);
    }
    return { renderings, written, begins };
  }

  private weigh(paraphrase: Paraphrase, key: string, table: Tables): Rendering {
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
    if (counts === undefined) notes.push(weights.note('phrase-rank', rank));
    else {
      notes.push(weights.note('learned-share', Math.log10(counts.together / (counts.seen + 1))));
      notes.push(weights.note('learned-rarity', 1 / counts.together));
    }
    return new Rendering(
      paraphrase,
      notes,
      weights.note(`${kind}-for-standard`),
      length > 1 || table === this.user,
      this.standard,
    );
  }
}
