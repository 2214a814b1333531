// Learns how often each lexeme and form occurs in each dialect's raw text, for train-fast.ts to build on.
import { parseArgs } from 'node:util';
import type { Candidate } from '@lahja/core';
import { frequencyKeys, learnFrequencies, logFrequency, toExamples, toWeights, WeightTable } from '@lahja/tagger';
import { labelledCorpora } from './model/corpora';
import { rawWordCounts } from './model/raw-words';
import { DIALECTS, shippedAnalyzer, STANDARD } from './model/shipped';
import { loadCounts, saveCounts } from './model/work-files';

/** Labelled words count little, or the model would trust frequencies more than text that it has not seen deserves. */
const LABELLED_COUNT = 0.3;

const { values, positionals } = parseArgs({
  options: { data: { type: 'string', default: '../shared/data/open' } },
  allowPositionals: true,
});

for (const dialect of positionals.length > 0 ? positionals : new Set([STANDARD, ...DIALECTS])) {
  const analyzer = shippedAnalyzer(dialect);
  const labelled = new Map<readonly Candidate[], number>();
  for (const { sentences } of labelledCorpora(values.data, [dialect])) {
    for (const { right } of toExamples(sentences, analyzer).flatMap((example) => example.words)) {
      if (right.length > 0) labelled.set(right, (labelled.get(right) ?? 0) + LABELLED_COUNT);
    }
  }
  const base = dialect === STANDARD ? undefined : new WeightTable([loadCounts('shared')]);
  const { entries, lexemes } = learnFrequencies(rawWordCounts(values.data, dialect), analyzer, labelled, base);
  saveCounts(dialect, toWeights(entries));
  if (dialect === STANDARD) {
    const standard = [...lexemes].filter(([, perMillion]) => perMillion >= 0.5);
    saveCounts(
      'shared',
      toWeights(new Map(standard.map(([it, rate]) => [frequencyKeys.standard(it), logFrequency(rate)]))),
    );
  }
  console.error(`${dialect}: ${lexemes.size} lexemes seen`);
}
