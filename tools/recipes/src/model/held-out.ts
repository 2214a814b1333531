import {
  FastTagger,
  toExamples,
  toWeights,
  trainWeights,
  type Example,
  type SegmentedSentence,
  type Weights,
} from '@lahja/tagger';
import type { LabelledCorpus } from './corpora';
import { shippedAnalyzer } from './shipped';
import { loadCounts } from './work-files';

const FOLDS = 3;
const EPOCHS = 3;

/**
 * Ranks each sentence of the `wanted` corpora with a `fast` model trained on the others and on the other folds. The
 * shipped model has seen them all, and is surer there than on new text.
 */
export function rankHeldOut(wanted: readonly LabelledCorpus[], others: readonly LabelledCorpus[]): SegmentedSentence[] {
  const dialects = new Set([...wanted, ...others].map(({ dialect }) => dialect));
  const analyzers = new Map([...dialects].map((dialect) => [dialect, shippedAnalyzer(dialect)]));
  const examplesOf = (corpora: readonly LabelledCorpus[]): Example[] =>
    corpora.flatMap(({ dialect, weight, sentences }) => toExamples(sentences, analyzers.get(dialect)!, weight));
  const [examples, rest] = [examplesOf(wanted), examplesOf(others)];
  const taggers = Array.from({ length: FOLDS }, (_, fold) =>
    trainTagger([...rest, ...examples.filter((_, at) => at % FOLDS !== fold)]),
  );
  return examples.map(({ dialect, words }, index) => {
    const tagger = taggers[index % FOLDS];
    const scored = words.map(({ letters, candidates }) => tagger.score(letters, candidates, dialect));
    const ranked = tagger.rank(scored, dialect);
    return {
      dialect,
      words: scored.map((word, at) => ({ word, probabilities: ranked[at] })),
    };
  });
}

function trainTagger(examples: readonly Example[]): FastTagger {
  const start = (dialect: string): Weights[] => [loadCounts('shared'), loadCounts(dialect)];
  const { shared, byDialect } = trainWeights(examples, { start, epochs: EPOCHS });
  return new FastTagger((dialect) => [...start(dialect), toWeights(shared), toWeights(byDialect.get(dialect) ?? [])]);
}
