// Learns the shipped spelling normalizer from the dialects' raw text, then trains the final vectors on the mapped text.
import { createReadStream, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import {
  countWords,
  EmbeddingNormalizer,
  frequentWords,
  learnSpellings,
  readVectors,
  wordMapper,
  writeSpellings,
} from '@lahja/normalizer';
import { packageFolder } from './folders';
import { DIALECTS, shippedAnalyzer } from './model/shipped';
import { dialectText } from './spelling/dialect-text';
import { trainVectors } from './spelling/train-vectors';

/** As many words as fit in 400 KB. */
const SHIPPED_WORDS = 45_000;

const { values } = parseArgs({
  options: {
    data: { type: 'string', default: '../shared/data/open' },
    work: { type: 'string', default: fileURLToPath(new URL('../work/vectors', import.meta.url)) },
  },
});
const [typed, mapped] = ['typed', 'mapped'].map((name) => join(values.work, name));
mkdirSync(values.work, { recursive: true });

const lines = dialectText(values.data);
trainVectors(lines, typed, { epochs: 6, learningRate: 0.025 });

const words = frequentWords(await countWords(lines));
const wanted = new Set(words);
const [wide, narrow] = await Promise.all(
  ['wide.bin', 'narrow.bin'].map((name) =>
    readVectors(createReadStream(join(typed, name)), { name, keep: (word) => wanted.has(word) }),
  ),
);
const analyzers = DIALECTS.map((dialect) => shippedAnalyzer(dialect));
const spellings = learnSpellings({ words, wide, narrow, analyzers });
const whole = writeSpellings(spellings);
writeFileSync(join(values.work, 'spellings.bin'), whole);
writeFileSync(join(packageFolder('models'), 'data', 'spelling.bin'), writeSpellings(spellings, SHIPPED_WORDS));
console.error(`${spellings.mappings.size} of ${words.length} words mapped`);

const map = wordMapper(new EmbeddingNormalizer(whole), analyzers);
const usual = lines.map((line) => line.split(' ').map(map).join(' '));
trainVectors(usual, mapped, { epochs: 4, learningRate: 0.05 });
