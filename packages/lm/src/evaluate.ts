import type { LanguageModel } from '@lahja/core';

/** The base-10 logarithm of the probability of each word of a sentence, and last, of its end. */
export function scoreWords(model: LanguageModel, words: readonly string[]): number[] {
  const next = { state: model.start };
  return [...words.map((word) => model.id(word)), model.end].map((id) => model.score(next.state, id, next));
}

/** The base-10 logarithm of a sentence's probability, with its start and its end. */
export function scoreSentence(model: LanguageModel, words: readonly string[]): number {
  return scoreWords(model, words).reduce((sum, score) => sum + score);
}

export interface Evaluation {
  /** Over the known words and the ends of sentences. */
  perplexity: number;
  words: number;
  /** How many of the words the model does not know. */
  unknown: number;
}

/** Measures how well a model predicts some sentences. */
export function evaluate(model: LanguageModel, sentences: Iterable<readonly string[]>): Evaluation {
  let [total, scored, words, unknown] = [0, 0, 0, 0];
  for (const sentence of sentences) {
    words += sentence.length;
    scoreWords(model, sentence).forEach((score, at) => {
      if (at < sentence.length && model.id(sentence[at]) === model.unknown) unknown++;
      else [total, scored] = [total + score, scored + 1];
    });
  }
  return { perplexity: 10 ** (-total / scored), words, unknown };
}
