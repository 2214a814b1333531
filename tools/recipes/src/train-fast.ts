// Trains the fast model jointly over the dialects, on the counts that learn-frequencies.ts left.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { entriesOf, toWeights, trainWeights, writeWeights, type Example } from '@lahja/tagger';
import { packageFolder } from './folders';
import { labelledCorpora } from './model/corpora';
import { DIALECTS } from './model/shipped';
import { trainingAnalyzers, trainingExamples } from './model/training-examples';
import { loadCounts } from './model/work-files';

/** Weights that matter less than this change almost no choice, and would be most of the files. */
const LEAST_SALIENCY = 0.03;

const { values, positionals } = parseArgs({
  options: { data: { type: 'string', default: '../shared/data/open' } },
  allowPositionals: true,
});
const dialects = positionals.length > 0 ? positionals : DIALECTS;
const analyzers = new Map(dialects.map((dialect) => [dialect, trainingAnalyzers(dialect)]));

const examples: Example[] = labelledCorpora(values.data, dialects).flatMap((corpus) => {
  const { name, dialect } = corpus;
  const own = [...trainingExamples(corpus, analyzers.get(dialect)!).values()];
  const words = own.flatMap((example) => example.words).filter((word) => word.candidates.length > 0);
  const agreeing = words.filter((word) => word.right.length > 0).length;
  console.error(
    `${name} (${dialect}): ${words.length} words, ${agreeing} with a candidate that agrees with their labels`,
  );
  return own;
});

const { shared, byDialect } = trainWeights(examples, {
  start: (dialect) => [loadCounts('shared'), loadCounts(dialect)],
  epochs: 10,
  rate: 0.15,
  leastSaliency: LEAST_SALIENCY,
  onEpoch: (epoch) => console.error(`epoch ${epoch}`),
});

const folder = join(packageFolder('models'), 'data');
mkdirSync(folder, { recursive: true });
for (const [name, learned] of [['shared', shared] as const, ...byDialect]) {
  const weights = toWeights(
    new Map([...learned, ...entriesOf(loadCounts(name))]),
    name === 'shared' ? undefined : 'shared',
  );
  writeFileSync(join(folder, `fast.${name}.bin`), writeWeights(weights));
  console.error(`fast.${name}.bin: ${weights.keys.length} weights`);
}
