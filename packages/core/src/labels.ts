import type { Candidate } from './analyzer/candidate';
import { contradicts } from './analyzer/typed-marks';
import { cleanWord } from './clean';
import { realize } from './realize';
import { foldLetters, stripMarks, toResultForm, toWorkingForm } from './script';
import { segmentWord } from './segmentation';
import type { Analysis } from './types';

/** A word of an annotated corpus. Any layer may be missing. */
export interface LabelledWord {
  word: string;
  lemma?: string;
  /** The part of speech, or where the corpus's tags are coarser than ours, each that it may stand for. */
  pos?: string[];
  /** A value of `0` says that the word lacks the feature. */
  features?: Record<string, string>;
  coda?: string;
  diac?: string;
  /** Farasa-style segments and their tags, each joined by `+`. */
  farasa?: { segments: string; tags: string };
}

type Test = (analysis: Analysis, candidate: Candidate) => boolean;

/**
 * The candidates that agree with a word's labels. The first layer that the word has must agree, or none does. Each
 * later one narrows the set unless that would empty it, since corpora differ from us in their finer conventions.
 */
export function agreeingCandidates(label: LabelledWord, candidates: readonly Candidate[]): Candidate[] {
  let agreeing = candidates.map((candidate) => ({ candidate, analysis: realize(candidate) }));
  for (const [at, test] of testsOf(label).entries()) {
    const passing = agreeing.filter(({ analysis, candidate }) => test(analysis, candidate));
    if (passing.length > 0 || at === 0) agreeing = passing;
  }
  return favoursNames(
    label,
    agreeing.map(({ analysis }) => analysis),
  )
    ? []
    : agreeing.map(({ candidate }) => candidate);
}

/** A name has no case ending, so it agrees with every one. Vowels alone would then vouch for it over a noun: الْخَيْرُ. */
function favoursNames({ diac, lemma, pos }: LabelledWord, agreeing: readonly Analysis[]): boolean {
  if (lemma !== undefined || pos !== undefined || !/[\u064b-\u0650]\u0651?$/.test(diac ?? '')) return false;
  return agreeing.some((it) => it.pos === 'noun_prop') && agreeing.some((it) => it.features.cas !== undefined);
}

function testsOf({ word, lemma, pos, features, coda, diac, farasa }: LabelledWord): Test[] {
  const tests: Test[] = [];
  const spelling = (text: string): string =>
    stripMarks(text)
      .replace(/[أإآٱ]/g, 'ا')
      .replaceAll(' ', '');
  if (lemma !== undefined) tests.push(({ key }) => key === foldLetters(lemma));
  if (farasa !== undefined) tests.push(...farasaTests(cleanWord(word).letters, farasa));
  if (coda !== undefined && lemma === undefined) tests.push((it) => spelling(it.coda) === spelling(coda));
  if (diac !== undefined && lemma === undefined) tests.push(vowelTest(diac, (it) => it.diac));
  if (pos !== undefined) tests.push((it) => pos.includes(it.pos));
  // Any word may be a name, so a guess agrees with too much to be believed beside a known word.
  tests.push(({ source }) => source !== 'guess');
  if (tests.length === 1) tests.unshift(() => true);
  if (coda !== undefined) tests.push((it) => spelling(it.coda) === spelling(coda));
  if (lemma !== undefined) {
    const exact = toResultForm(toWorkingForm(lemma));
    const doubling = (form: string): boolean => /\u0651./.test(toWorkingForm(form));
    if (stripMarks(lemma) !== lemma) tests.push((it) => doubling(it.lemma) === doubling(lemma));
    tests.push(vowelTest(lemma, (it) => it.lemma));
    if (stripMarks(lemma) !== lemma) tests.push((it) => it.lemma === lemma || it.lemma === exact);
  }
  for (const [name, value] of Object.entries(features ?? {})) {
    tests.push((it) => ((it.features as Record<string, string>)[name] ?? '0') === value);
  }
  if (diac !== undefined) tests.push(vowelTest(diac, (it) => it.diac));
  return tests;
}

function vowelTest(vowelled: string, formOf: (analysis: Analysis) => string): Test {
  const { letters, marks = [] } = cleanWord(vowelled);
  return (analysis) => !contradicts(letters, marks, formOf(analysis));
}

function farasaTests(letters: string, { segments, tags }: NonNullable<LabelledWord['farasa']>): Test[] {
  const split = (candidate: Candidate, field: 'text' | 'tag'): string =>
    segmentWord(candidate, letters, 'farasa')
      .map((segment) => segment[field])
      .join('+');
  const broad = (text: string): string => text.replace(/ADJ|NUM/g, 'NOUN');
  const cliticsOnly = (text: string): string => foldLetters(text).replace(/\+(ه|ت|ات|ين|ا)$/, '$1');
  return [
    (_, candidate) => cliticsOnly(split(candidate, 'text')) === cliticsOnly(segments),
    (_, candidate) => broad(split(candidate, 'tag')) === broad(tags),
    (_, candidate) => foldLetters(split(candidate, 'text')) === foldLetters(segments),
    (_, candidate) => split(candidate, 'tag') === tags,
  ];
}
