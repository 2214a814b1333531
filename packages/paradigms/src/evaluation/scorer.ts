import { plainAnalysis, type Analysis } from '@lahja/core';
import type { CorpusWord } from '../corpus/corpus';
import { isArabic } from '../letters';
import { checksFor, CONJUNCTIONS, METRICS, type Check, type Metric, type SimpleMetric } from './metrics';

/** A word of a corpus, with what a pack made of it. */
export interface Outcome {
  gold: CorpusWord;
  /** All that the analyzer offers. */
  analyses: readonly Analysis[];
  /** The one chosen in context. */
  chosen: Analysis;
}

/** Why a word went wrong: it has only guesses, no analysis agrees with the corpus, or another one was chosen. */
export type Cause = 'unknownWord' | 'missingAnalysis' | 'wrongChoice';

export interface Mistake {
  cause: Cause;
  word: string;
  /** The first metric that it fails. */
  metric: SimpleMetric;
  expected: string;
  got: string;
  count: number;
  /** Where it first happens. */
  place: string;
}

export interface Score {
  /** How many words have the layers that the metric needs. */
  words: number;
  /** The percentage for which some analysis that is not a guess is right. */
  recall: number;
  /** The percentage for which the chosen analysis is right. */
  accuracy: number;
  /** For a conjunction, those of its metrics that the corpus has the layers for. */
  of?: SimpleMetric[];
}

export interface Evaluation {
  words: number;
  arabicWords: number;
  /** The percentage of Arabic words that have only guesses. */
  oov: number;
  /** Means over Arabic words, guesses aside. */
  analysesPerWord: number;
  lemmasPerWord: number;
  scores: Partial<Record<Metric, Score>>;
  /** How many words are wrong on any metric, by cause. */
  causes: Record<Cause, number>;
  /** The commonest first. */
  mistakes: Mistake[];
}

export interface ScoringOptions {
  /** A lemma or a vowelled word is right unless it contradicts a mark that the corpus has. The papers are stricter. */
  looseVowels?: boolean;
}

/** The order in which to blame metrics: a wrong lemma explains a wrong stem better than the reverse. */
const BLAME: SimpleMetric[] = ['lemmaLetters', 'pos', 'lemma', 'coda', 'tags', 'stem', 'diac'];

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** Adds up the papers' figures a word at a time, so that no corpus's analyses need to be held at once. */
export class Scorer {
  private readonly looseVowels: boolean;
  private readonly totals = { words: 0, arabicWords: 0, unknown: 0, analyses: 0, lemmas: 0 };
  private readonly counts = new Map<Metric, { words: number; recalled: number; right: number }>();
  private readonly mistakes = new Map<string, Mistake>();

  constructor({ looseVowels = false }: ScoringOptions = {}) {
    this.looseVowels = looseVowels;
  }

  add({ gold, analyses, chosen }: Outcome): void {
    const known = analyses.filter(({ source }) => source !== 'guess');
    this.totals.words++;
    if (isArabic(gold.word)) {
      this.totals.arabicWords++;
      this.totals.unknown += Number(known.length === 0);
      this.totals.analyses += known.length;
      this.totals.lemmas += new Set(known.map(({ lemma }) => lemma)).size;
    }
    // As in the papers, an unknown word is offered as one proper noun, however many guesses there are.
    const offered = known.length > 0 ? known : [plainAnalysis({ text: gold.word, kind: 'word' })];
    const checks = checksFor(gold, this.looseVowels);
    const passesAll = (some: Check[]) => (analysis: Analysis) => some.every((check) => check.passes(analysis));
    for (const metric of METRICS) {
      const some = partsOf(metric).flatMap((part) => checks.get(part) ?? []);
      if (some.length > 0) this.count(metric, offered.some(passesAll(some)), passesAll(some)(chosen));
    }
    const metric = BLAME.find((it) => checks.get(it)?.passes(chosen) === false);
    if (metric === undefined) return;
    const available = known.some(passesAll([...checks.values()]));
    const cause = known.length === 0 ? 'unknownWord' : available ? 'wrongChoice' : 'missingAnalysis';
    const { expected, got } = checks.get(metric)!;
    this.note({ cause, word: gold.word, metric, expected, got: got(chosen), count: 1, place: gold.place });
  }

  result(): Evaluation {
    const { words, arabicWords, unknown, analyses, lemmas } = this.totals;
    const mistakes = [...this.mistakes.values()].sort((a, b) => b.count - a.count);
    const causes = { unknownWord: 0, missingAnalysis: 0, wrongChoice: 0 };
    for (const { cause, count } of mistakes) causes[cause] += count;
    return {
      words,
      arabicWords,
      oov: ratio(100 * unknown, arabicWords),
      analysesPerWord: ratio(analyses, arabicWords),
      lemmasPerWord: ratio(lemmas, arabicWords),
      scores: Object.fromEntries(METRICS.filter((it) => this.counts.has(it)).map((it) => [it, this.score(it)])),
      causes,
      mistakes,
    };
  }

  private score(metric: Metric): Score {
    const { words, recalled, right } = this.counts.get(metric)!;
    const score = { words, recall: ratio(100 * recalled, words), accuracy: ratio(100 * right, words) };
    return metric in CONJUNCTIONS ? { ...score, of: partsOf(metric).filter((it) => this.counts.has(it)) } : score;
  }

  private count(metric: Metric, recalled: boolean, right: boolean): void {
    const counts = this.counts.get(metric) ?? { words: 0, recalled: 0, right: 0 };
    counts.words++;
    counts.recalled += Number(recalled);
    counts.right += Number(right);
    this.counts.set(metric, counts);
  }

  private note(mistake: Mistake): void {
    const { cause, word, metric, expected, got } = mistake;
    const key = [cause, word, metric, expected, got].join('\t');
    const earlier = this.mistakes.get(key);
    if (earlier === undefined) this.mistakes.set(key, mistake);
    else earlier.count++;
  }
}

function partsOf(metric: Metric): SimpleMetric[] {
  return metric === 'all' || metric === 'full' ? CONJUNCTIONS[metric] : [metric];
}

/**
 * The figures of Eskander et al. 2016 and Zalmout et al. 2018, for words whose analyses are at hand.
 *
 * @example
 * evaluate([{ gold, analyses, chosen }]).scores.lemma; // { words: 1, recall: 100, accuracy: 100 }
 */
export function evaluate(outcomes: Iterable<Outcome>, options?: ScoringOptions): Evaluation {
  const scorer = new Scorer(options);
  for (const outcome of outcomes) scorer.add(outcome);
  return scorer.result();
}
