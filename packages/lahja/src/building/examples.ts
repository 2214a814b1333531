import { agreeingCandidates, foldLetters, type Analyzer, type Candidate } from '@lahja/core';
import { toLabel, type CorpusWord, type Induction } from '@lahja/paradigms';
import { toExamples, type Example } from '@lahja/tagger';

/** The readings with a word's lemma as the corpus spells it, or failing that with its letters, that fit its other labels. */
function rightReadings(word: CorpusWord, lemma: string, candidates: readonly Candidate[]): Candidate[] {
  let right = candidates.filter(({ stem }) => stem.lexeme.lemma === lemma);
  if (right.length === 0) {
    const key = foldLetters(lemma);
    right = candidates.filter(({ stem }) => stem.lexeme.key === key);
  }
  if (right.some(({ source }) => source !== 'guess')) right = right.filter(({ source }) => source !== 'guess');
  const labelled = [word.pos, word.features, word.coda, word.diac].some((layer) => layer !== undefined);
  return labelled && right.length > 1 ? agreeingCandidates({ ...toLabel(word), lemma }, right) : right;
}

/** Pairs a corpus's sentences with an analyzer's readings of them, for the trainer. */
export function examplesOf(sentences: readonly CorpusWord[][], analyzer: Analyzer, induction: Induction): Example[] {
  const bare = sentences.map((words) => words.map(({ word }) => ({ word })));
  return toExamples(bare, analyzer).map((example, at) => ({
    ...example,
    words: example.words.map((read, index) => {
      const word = sentences[at][index];
      const lemma = induction.lemmaOf(word);
      return lemma === undefined ? read : { ...read, right: rightReadings(word, lemma, read.candidates) };
    }),
  }));
}
