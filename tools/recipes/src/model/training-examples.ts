import type { Analyzer, Lexeme } from '@lahja/core';
import { frequencyKeys, logFrequency, toExamples, WeightTable, type Example } from '@lahja/tagger';
import type { LabelledCorpus, Sentence } from './corpora';
import { shippedAnalyzer } from './shipped';
import { loadCounts } from './work-files';

/**
 * In every other sentence, nouns and names rarer than this in a million words are hidden from the analyzer.
 * The lexicons learned from these corpora, but new text has words that no source had.
 */
const RARE: Record<string, number> = { noun: 4, noun_prop: 40 };

/** A dialect's analyzer, then one that lacks its rare words. */
export function trainingAnalyzers(dialect: string): Analyzer[] {
  const counts = new WeightTable([loadCounts(dialect)]);
  const hides = (lexeme: Lexeme): boolean =>
    counts.get(frequencyKeys.lexeme(lexeme)) < logFrequency(RARE[lexeme.pos] ?? 0);
  return [shippedAnalyzer(dialect), shippedAnalyzer(dialect, { hides })];
}

/** A corpus's sentences as examples, read by the analyzers in turn: all of the first's, then all of the second's. */
export function trainingExamples(
  { sentences, weight }: LabelledCorpus,
  analyzers: readonly Analyzer[],
): Map<Sentence, Example> {
  return new Map(
    analyzers.flatMap((analyzer, turn) => {
      const own = sentences.filter((_, at) => at % analyzers.length === turn);
      return toExamples(own, analyzer, weight).map((example, at) => [own[at], example] as const);
    }),
  );
}
