import { foldLetters, groupBy, shapeOfLemma, stripMarks } from '@lahja/core';
import { Tally } from '../tally';

/** A word whose part of speech may be unknown, with the letters on each side of its stem. */
export interface Sighting {
  lemma: string;
  pos: string | undefined;
  prefix: string;
  suffix: string;
  count: number;
}

/** With fewer labelled lemmas than this, the article and the imperfect's prefix label some more. */
const ENOUGH_LABELS = 50;

/** A short lemma that is this frequent, and shows no sign of being a noun or a verb, is taken for a particle. */
const PARTICLE_SHARE = 1 / 2500;

function cluesOf(lemma: string, sightings: readonly Pick<Sighting, 'prefix' | 'suffix'>[]): Set<string> {
  const letters = foldLetters(lemma);
  return new Set([
    `shape ${shapeOfLemma(lemma)}`,
    `start ${shapeOfLemma(lemma).slice(0, 4)}`,
    `first ${letters[0]}`,
    `last ${stripMarks(lemma).at(-1)}`,
    ...sightings.flatMap(({ prefix, suffix }) => [`prefix ${prefix.slice(-2)}`, `suffix ${suffix.slice(0, 2)}`]),
  ]);
}

function evidentPos(lemma: string, sightings: readonly Sighting[], words: number): string | undefined {
  const share = (pattern: RegExp): number => sightings.filter(({ prefix }) => pattern.test(prefix)).length;
  const [nominal, verbal] = [share(/[ال]ل$/) + Number(lemma.endsWith('ة')), share(/[يتن]$/)];
  if (nominal + verbal > 0) return nominal >= verbal ? 'noun' : 'verb';
  const count = sightings.reduce((sum, it) => sum + it.count, 0);
  return foldLetters(lemma).length <= 3 && count >= Math.max(5, words * PARTICLE_SHARE) ? 'part' : undefined;
}

/** Guesses a lemma's part of speech from its shape and affixes, by naive Bayes over the lemmas that have one. */
export class PosGuesser {
  private readonly byLemma: Map<string, Sighting[]>;
  private readonly known = new Map<string, string>();
  private readonly clues = new Tally();
  private readonly lemmas: [pos: string, count: number][];

  constructor(sightings: readonly Sighting[]) {
    this.byLemma = groupBy(sightings, ({ lemma }) => lemma);
    const labels = new Tally();
    let words = 0;
    for (const { lemma, pos, count } of sightings) {
      if (pos !== undefined) labels.add(lemma, pos, count);
      words += count;
    }
    const sparse = labels.names.length < ENOUGH_LABELS;
    for (const [lemma, own] of this.byLemma) {
      const pos = labels.commonest(lemma) ?? (sparse ? evidentPos(lemma, own, words) : undefined);
      if (pos === undefined) continue;
      this.known.set(lemma, pos);
      // Function words are few and frequent, so a word that nothing vouches for is hardly one of them.
      if (!/^(noun|adj|verb$)/.test(pos)) continue;
      for (const clue of ['', ...cluesOf(lemma, own)]) this.clues.add(clue, pos);
    }
    this.lemmas = this.clues.ranked('');
  }

  guess(lemma: string): string {
    if (!this.known.has(lemma)) {
      const clues = [...cluesOf(lemma, this.byLemma.get(lemma) ?? [])];
      const scoreOf = ([pos, count]: [string, number]): number =>
        clues.reduce((score, clue) => (score * (this.clues.count(clue, pos) + 0.1)) / (count + 20), count);
      this.known.set(lemma, [...this.lemmas].sort((a, b) => scoreOf(b) - scoreOf(a))[0]?.[0] ?? 'noun');
    }
    return this.known.get(lemma)!;
  }
}
