import {
  agreeingCandidates,
  Cache,
  editDistance,
  foldLetters,
  LexiconAnalyzer,
  SHADDA,
  stripMarks,
  SUKUN,
  toWorkingForm,
  type Candidate,
  type Lexeme,
  type Lexicon,
} from '@lahja/core';
import { lexemesSpelled } from '../base-lexemes';
import { toLabel, type CorpusWord } from '../corpus';
import type { Observation } from './observations';

/** What the bases know of a word of the corpus. */
export interface Link {
  /** The lexemes that its lemma stands for, the likeliest first. */
  lexemes: Lexeme[];
  /** The bases' own reading of the word, if they have one. */
  reading?: Candidate;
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

/** Matches a corpus's words with the lexemes of the packs that it layers on. */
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
      const spelled = lexemesSpelled(this.bases, lemma);
      const options = [
        ...readings.map((reading) => ({ reading, lexeme: reading.stem.lexeme, odd: oddness(reading) })),
        ...(readings.length > 0 ? [] : spelled).map(({ lexeme }) => ({
          reading: undefined,
          lexeme,
          odd: 0,
        })),
      ]
        .filter(({ lexeme, reading }) => fits(lexeme) && (reading !== undefined || distance(lexeme.lemma, lemma) < 2))
        .map((it) => ({ ...it, score: distance(it.lexeme.lemma, lemma) + it.odd }))
        .sort((a, b) => a.score - b.score);
      const near = options.filter(({ score }) => score <= options[0].score + SAME_WORD).map(({ lexeme }) => lexeme);
      const cognates = spelled.filter(({ lexeme }) => near.some((it) => it.replaces === lexeme.hash));
      return {
        lexemes: [...new Set([...near, ...cognates.map(({ lexeme }) => lexeme)])],
        reading: options[0]?.reading,
      };
    });
  }
}

function oddness({ cost, stem }: Candidate): number {
  return cost / 2 + (stem.lexeme.written ? 0 : 0.2);
}

function differByOne(a: string, b: string): boolean {
  return a.length === b.length && a.length > 2 && editDistance(a, b) === 1;
}
