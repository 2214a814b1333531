import {
  editDistance,
  foldLetters,
  LexiconAnalyzer,
  SHADDA,
  stripMarks,
  SUKUN,
  toWorkingForm,
  Cache,
  agreeingCandidates,
  type Candidate,
  type Lexeme,
  type Lexicon,
} from '@lahja/core';
import { parseCategory } from '../compile/category';
import { groupOf } from '../compile/inflections';
import { toLabel, type CorpusWord } from '../corpus';
import type { Form } from '../tables/forms';
import { Tally } from '../tally';
import type { Observation } from './observations';
import { cutPieces } from './segmenter';

/** What the bases know of a word of the corpus. */
export interface Link {
  /** The lexemes that its lemma stands for, the likeliest first. */
  lexemes: Lexeme[];
  /** The bases' own reading of the word, if they have one. */
  reading?: Candidate;
}

/** A word of the corpus, cut around a stem of a base. */
export interface Borrowing {
  group: string;
  form: Form;
}

/** Lexemes this little further from a lemma than the nearest are the same word in another layer. */
const SAME_WORD = 0.6;

/** How far apart two spellings of a lemma are. A shadda is a letter of the pattern, and counts for more than a vowel. */
function distance(a: string, b: string): number {
  const plain = (lemma: string): string =>
    toWorkingForm(lemma)
      .replaceAll(SUKUN, '')
      .replace(/[أإٱ][َُِ]?|ا[َُِ]/g, 'ا');
  const doubled = (lemma: string): number => Number(/\u0651./.test(toWorkingForm(lemma)));
  const vowels = stripMarks(b).length < b.replaceAll(SHADDA, '').length ? editDistance(plain(a), plain(b)) : 0;
  return vowels + 2 * Math.abs(doubled(a) - doubled(b));
}

/** Matches a corpus's words with the lexemes and stems of the packs that it layers on. */
export class BaseLinks {
  private readonly bases: readonly Lexicon[];
  private readonly readings: Cache<Candidate[]>;

  constructor(bases: readonly Lexicon[]) {
    const analyzer = new LexiconAnalyzer(bases);
    this.bases = bases;
    this.readings = new Cache(1000, (word) =>
      analyzer.candidates(word).filter((it) => it.source !== 'guess' && !it.parts),
    );
  }

  /** The lemma of the bases' plainest reading that agrees with a word's other labels. */
  lemmaOf(word: CorpusWord): string | undefined {
    const agreeing = agreeingCandidates(toLabel(word), this.readings.get(word.word));
    return agreeing.sort((a, b) => oddness(a) - oddness(b))[0]?.stem.lexeme.lemma;
  }

  /** Links each word to the lexemes that read it with its lemma's letters, or else that only have those letters. */
  link(observations: readonly Observation[]): Link[] {
    const keys = new Set(observations.map(({ lemma }) => foldLetters(lemma)));
    return observations.map(({ word, lemma, pos }) => {
      const key = foldLetters(lemma);
      const fits = (lexeme: Lexeme): boolean => pos === undefined || (pos === 'verb') === (lexeme.pos === 'verb');
      const all = this.readings.get(word).filter(({ stem }) => fits(stem.lexeme));
      let readings = all.filter(({ stem }) => stem.lexeme.key === key);
      // The corpus may spell a lemma with another letter, as كتير for كثير.
      if (readings.length === 0)
        readings = all.filter(
          ({ stem: { lexeme }, cost }) => cost < 1 && !keys.has(lexeme.key) && differByOne(lexeme.key, key),
        );
      const options = [
        ...readings.map((reading) => ({ reading, lexeme: reading.stem.lexeme, odd: oddness(reading) })),
        ...(readings.length > 0 ? [] : this.entries(lemma)).map(({ lexeme }) => ({
          reading: undefined,
          lexeme,
          odd: 0,
        })),
      ]
        .filter(({ lexeme, reading }) => fits(lexeme) && (reading !== undefined || distance(lexeme.lemma, lemma) < 2))
        .map((it) => ({ ...it, score: distance(it.lexeme.lemma, lemma) + it.odd }))
        .sort((a, b) => a.score - b.score);
      const near = options.filter(({ score }) => score <= options[0].score + SAME_WORD).map(({ lexeme }) => lexeme);
      const cognates = this.entries(lemma).filter(({ lexeme }) => near.some((it) => it.replaces === lexeme.hash));
      return {
        lexemes: [...new Set([...near, ...cognates.map(({ lexeme }) => lexeme)])],
        reading: options[0]?.reading,
      };
    });
  }

  /** Cuts each word around a stem of its base lexeme, which shows the affixes that such stems take in this dialect. */
  borrowings(forms: readonly Form[], links: readonly Link[]): (Borrowing | undefined)[] {
    const tags = new Tally();
    for (const { reading } of links)
      if (reading) tags.add(foldLetters(reading.letters)[reading.stemStart - 1] ?? '', reading.stem.tag);
    return forms.map((form, at) => {
      const { lexemes, reading } = links[at];
      const units = form.pieces.join('').match(/[^\u064b-\u0652\u0670 ][\u064b-\u0652\u0670 ]*/g)!;
      const letters = foldLetters(units.map((unit) => unit[0]).join(''));
      const [before, after] = [0, 4].map((side) => foldLetters(form.pieces[side]).replaceAll(' ', '').length);
      const asp = /asp:(.)/.exec(form.slot)?.[1];
      const options = this.stemsOf(form.listed ? [] : lexemes).flatMap(({ key, stem, category }) => {
        const start = letters.indexOf(key, before);
        if (start < 0 || stem.features.vox === 'p' || (asp !== undefined && stem.features.asp !== asp)) return [];
        const ending = foldLetters(parseCategory(category).ending);
        const fit = Number(ending !== '' && letters.startsWith(ending, start + key.length));
        const usual =
          reading?.stem.tag === stem.tag ? 0.9 : 0.8 - 0.8 / (1 + tags.count(letters[start - 1] ?? '', stem.tag));
        return { start, end: start + key.length, category, stem, score: key.length + fit + usual };
      });
      const [best] = options.sort((a, b) => b.score - a.score);
      if (best === undefined) return undefined;
      const { start, end, category, stem } = best;
      const pieces = cutPieces(units, [before, start, end, Math.max(end, units.length - after)]);
      const sameClitics = foldLetters(pieces[4]) === foldLetters(form.pieces[4]);
      // What the stem says itself, as a broken plural says its number, the affixes must leave open.
      const said = (['gen', 'num'] as const).map((name) => `${name}:${stem.features[name]}`);
      const slot = form.slot
        .split(' ')
        .filter((pair) => !said.includes(pair))
        .join(' ');
      return sameClitics ? { group: groupOf(category), form: { ...form, pieces, slot } } : undefined;
    });
  }

  private entries(lemma: string): { base: Lexicon; index: number; lexeme: Lexeme }[] {
    return this.bases.flatMap((base) =>
      base.lexemesSpelled(lemma).map((index) => ({ base, index, lexeme: base.lexeme(index) })),
    );
  }

  private stemsOf(lexemes: readonly Lexeme[]): { key: string; stem: Candidate['stem']; category: string }[] {
    const stems = [];
    for (const { base, index, lexeme } of lexemes.length === 0 ? [] : this.entries(lexemes[0].lemma)) {
      for (let at = base.firstStem(index); lexemes.includes(lexeme) && base.stems.lexeme[at] === index; at++) {
        if (base.stems.cost[at] > 0) continue;
        const stem = base.stem(at);
        stems.push({ key: foldLetters(stem.form), stem, category: base.meta.stemCategories[base.stems.category[at]] });
      }
    }
    return stems;
  }
}

function oddness({ cost, stem }: Candidate): number {
  return cost / 2 + (stem.lexeme.written ? 0 : 0.2);
}

function differByOne(a: string, b: string): boolean {
  return a.length === b.length && a.length > 2 && editDistance(a, b) === 1;
}
