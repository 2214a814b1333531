import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldLetters } from '@lahja/core';
import {
  FastTagger,
  openIdentifier,
  readWeights,
  shuffled,
  toWeights,
  trainWeights,
  writeWeights,
  type Example,
  type Weights,
} from '@lahja/tagger';
import { packageFolder } from '../folders';
import { readText } from '../lexicon/sources/files';
import { labelledCorpora, type LabelledCorpus, type Sentence } from '../model/corpora';
import { DIALECTS } from '../model/shipped';
import { trainingAnalyzers, trainingExamples } from '../model/training-examples';
import { loadCounts } from '../model/work-files';
import { rawSentences, type RawText, type Source } from './source';

/** Each raw file's share of the raw words. Its name gives its dialect, and the identifier sorts the mixed tweets. */
const RAW: Record<string, number> = {
  'egy.tweets': 0.04,
  'egy.nllb-seed': 0.03,
  'egy.wikipedia': 0.03,
  'lev.shami': 0.2,
  'lev.tweets': 0.07,
  'glf.tweets': 0.2,
  'irq.tweets': 0.08,
  'msa.wikipedia': 0.1,
  'msa.tweets': 0.04,
  'mixed.tweets': 0.21,
};

/** The shipped dialects, with the open corpora in `data`. The `fast` models of the folds are kept in `work`. */
export function shippedSource(data: string, work: string): Source {
  const corpora = labelledCorpora(data, DIALECTS);
  const analyzers = new Map(DIALECTS.map((dialect) => [dialect, trainingAnalyzers(dialect)]));
  const counts = new Map(DIALECTS.map((dialect) => [dialect, [loadCounts('shared'), loadCounts(dialect)]]));
  const exampleOf = new Map(corpora.flatMap((it) => [...trainingExamples(it, analyzers.get(it.dialect)!)]));
  const examples = ({ sentences }: LabelledCorpus): Example[] => sentences.map((it) => exampleOf.get(it)!);

  return {
    corpora,
    raw: (words) => rawTexts(data, words),
    async fit(some, name) {
      const file = (part: string): string => join(work, `fast.${name}.${part}.bin`);
      if (!existsSync(file('shared'))) {
        const { shared, byDialect } = trainWeights(some.flatMap(examples), { start: (it) => counts.get(it)! });
        for (const [part, learned] of [...byDialect, ['shared', shared] as const]) {
          writeFileSync(file(part), writeWeights(toWeights(learned)));
        }
      }
      const learned = (part: string): Weights => readWeights(readFileSync(file(part)), file(part));
      return {
        tagger: new FastTagger((dialect) => [...counts.get(dialect)!, learned('shared'), learned(dialect)]),
        analyzer: (dialect) => analyzers.get(dialect)![0],
        examples,
      };
    },
  };
}

function* rawTexts(data: string, words: number): Iterable<RawText> {
  const path = join(packageFolder('models'), 'data', 'identify.bin');
  const identifier = openIdentifier(readFileSync(path), path);
  const identify = (sentence: Sentence): string => {
    const probabilities = identifier.probabilities(sentence.map(({ word }) => foldLetters(word)));
    return DIALECTS.reduce((best, it) => (probabilities[it] > probabilities[best] ? it : best));
  };
  const byDialect = new Map<string, Sentence[]>(DIALECTS.map((dialect) => [dialect, []]));
  for (const [name, share] of Object.entries(RAW)) {
    const own = byDialect.get(name.split('.')[0]);
    const lines = shuffled(readText(data, `raw/${name}.txt.gz`).split('\n'), 1);
    for (const sentence of rawSentences(lines, words * share))
      (own ?? byDialect.get(identify(sentence))!).push(sentence);
  }
  for (const [dialect, sentences] of byDialect) yield { dialect, sentences };
}
