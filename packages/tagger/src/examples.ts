import {
  agreeingCandidates,
  Cache,
  cleanWord,
  contextName,
  tokenize,
  type Analyzer,
  type Candidate,
  type LabelledWord,
} from '@lahja/core';

export interface ExampleWord {
  letters: string;
  candidates: readonly Candidate[];
  /** The candidates that agree with the word's labels. Empty if it has none, or if none agrees. */
  right: readonly Candidate[];
}

/** A sentence to learn from. */
export interface Example {
  dialect: string;
  words: ExampleWord[];
  /** How much it counts. */
  weight: number;
}

/** Pairs a corpus's labels with the analyzer's candidates. */
export function toExamples(sentences: readonly (readonly LabelledWord[])[], analyzer: Analyzer, weight = 1): Example[] {
  const words = new Cache(200_000, (word): Omit<ExampleWord, 'right'> => {
    const [token = { kind: 'other' as const, text: word }] = tokenize(word, { pretokenized: true });
    if (token.kind !== 'word') return { letters: contextName(token), candidates: [] };
    return { letters: cleanWord(word).letters, candidates: analyzer.candidates(word) };
  });
  const labelled = new Cache(200_000, (json): ExampleWord => {
    const label = JSON.parse(json) as LabelledWord;
    const { letters, candidates } = words.get(label.word);
    return { letters, candidates, right: Object.keys(label).length > 1 ? agreeingCandidates(label, candidates) : [] };
  });
  return sentences.map((sentence) => ({
    dialect: analyzer.dialect,
    weight,
    words: sentence.map((label) => labelled.get(JSON.stringify(label))),
  }));
}
