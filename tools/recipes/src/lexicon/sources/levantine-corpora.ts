import { groupBy } from '@lahja/core';
import { isWord, letters } from '../spelling';
import { readCsv, readText } from './files';

/** A lemma of an annotated corpus, with the words that it was given to. */
export interface CorpusLemma {
  lemma: string;
  /** Its commonest tag, in a corpus that has tags. */
  pos?: string;
  /** The letters of each occurrence. */
  words: string[];
}

interface Occurrence {
  lemma: string;
  word: string;
  pos?: string;
}

interface ShamiSentence {
  segments: { text: string; pos: string; lemma: string }[][];
}

export function readCurras(data: string): CorpusLemma[] {
  return byLemma(
    readCsv<{ word: string; lex: string }>(data, 'curras/curras_train.csv').map(({ word, lex }) => ({
      lemma: lex,
      word,
    })),
  );
}

export function readShami(data: string): CorpusLemma[] {
  const sentences = JSON.parse(readText(data, 'shami-annotated/train.json')) as ShamiSentence[];
  const segments = sentences.flatMap((sentence) => sentence.segments.flat());
  return byLemma(
    segments.map(({ text, pos, lemma }) => ({ lemma: lemma.trim(), word: text.trim(), pos: pos.toLowerCase() })),
  );
}

/** Annotators vowel one lemma in several ways, so lemmas are grouped by letters, under the commonest spelling. */
function byLemma(occurrences: Occurrence[]): CorpusLemma[] {
  const groups = groupBy(
    occurrences.filter(({ lemma }) => isWord(lemma)),
    ({ lemma }) => letters(lemma),
  );
  return [...groups.values()].map((group) => ({
    lemma: commonest(group.map(({ lemma }) => lemma)) ?? '',
    pos: commonest(group.flatMap(({ pos }) => pos ?? [])),
    words: group.map(({ word }) => letters(word)),
  }));
}

function commonest(values: string[]): string | undefined {
  return [...groupBy(values, (value) => value)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}
