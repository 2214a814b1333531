// Trains the neural model, for the shipped dialects or for a pack of your own. docs/neural.md describes the options.
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { LahjaError } from '@lahja/core';
import { EmbeddingNormalizer } from '@lahja/normalizer';
import { packageFolder } from './folders';
import { addToPack, packSource } from './neural/pack-source';
import { readPassages } from './neural/passages';
import { replaceFile } from './neural/replace-file';
import { settingsOf } from './neural/settings';
import { shippedSource } from './neural/shipped-source';
import { trainNeural } from './neural/train';
import { checkVectors } from './neural/words-file';

const WORK = fileURLToPath(new URL('../work', import.meta.url));

function runFirst(script: string): string {
  return `Run "npx tsx tools/recipes/src/${script}" first, which makes them.`;
}

async function main(): Promise<void> {
  const { values, positionals: corpora } = parseArgs({
    options: {
      data: { type: 'string', default: '../shared/data/open' },
      pack: { type: 'string' },
      raw: { type: 'string', multiple: true, default: [] },
      vectors: { type: 'string' },
      preset: { type: 'string', default: 'shipped' },
      set: { type: 'string', multiple: true, default: [] },
      work: { type: 'string' },
      out: { type: 'string' },
      threads: { type: 'string' },
    },
    allowPositionals: true,
  });
  const { pack, raw, threads } = values;
  if (pack === undefined ? corpora.length + raw.length > 0 : corpora.length === 0) {
    throw new LahjaError('bad-option', 'Expected --pack DIR together with the corpus files that it was built from.');
  }
  const settings = settingsOf(values.preset, values.set);
  const name = pack === undefined ? 'neural' : `neural.${basename(resolve(pack))}`;
  const work = values.work ?? join(WORK, name);
  // The shipped dialects' vectors are those that learn-spelling.ts left.
  const learned = pack === undefined ? join(WORK, 'vectors', settings.words.mapped ? 'mapped' : 'typed') : undefined;
  const vectors = values.vectors ?? learned;
  if (values.vectors !== undefined) {
    checkVectors(values.vectors, `Make them first, with "tools/train/run vectors TEXT --out ${values.vectors}".`);
  } else if (learned !== undefined) checkVectors(learned, runFirst('learn-spelling.ts'));
  if (pack === undefined && !existsSync(join(WORK, 'counts.shared.bin'))) {
    throw new LahjaError('bad-data', `Expected the counts of words in ${WORK}. ${runFirst('learn-frequencies.ts')}`);
  }
  const shipped = join(packageFolder('models'), 'data');
  mkdirSync(work, { recursive: true });

  const { model, results } = await trainNeural({
    settings,
    work,
    origin: pack && [...corpora, ...raw].map((file) => [file, statSync(file, { throwIfNoEntry: false })?.mtimeMs]),
    vectors,
    threads,
    normalizer: settings.words.mapped
      ? new EmbeddingNormalizer(readFileSync(join(shipped, 'spelling.bin')))
      : undefined,
    async passages() {
      const source = pack === undefined ? shippedSource(values.data, work) : await packSource(pack, corpora, raw);
      return readPassages(source, settings.data);
    },
  });
  console.table(results.heldOut);
  console.table(results.ranker);
  let out = values.out ?? join(shipped, 'neural.bin');
  if (pack !== undefined && values.out === undefined) out = addToPack(pack, model);
  else replaceFile(out, model);
  console.error(
    `${out}: ${(model.length / 1e6).toFixed(1)} MB, within ${results.exportError.toPrecision(1)} of PyTorch`,
  );
}

await main().catch((error: unknown) => {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const isUsage = code === 'bad-option' || code.startsWith('ERR_PARSE_ARGS');
  if (!isUsage && !(error instanceof LahjaError)) throw error;
  console.error(message);
  process.exitCode = isUsage ? 2 : 1;
});
