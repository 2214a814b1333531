import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '@lahja/core';
import { trainIdentifier } from '@lahja/tagger';
import { packageFolder } from './folders';
import { readCorpora } from './identifier/corpora';
import { labelCorpora } from './identifier/self-training';

/** Tempers the probabilities, which are otherwise too sure of text from other domains. */
const SHARPNESS = 0.8;

const { values } = parseArgs({
  options: {
    data: { type: 'string', default: '../shared/data/open' },
    out: { type: 'string', default: join(packageFolder('models'), 'data', 'identify.bin') },
  },
});
const texts = labelCorpora(readCorpora(values.data));
for (const [dialect, group] of groupBy(texts, (text) => text.dialect))
  console.error(`${dialect}: ${group.length} texts`);
mkdirSync(dirname(values.out), { recursive: true });
writeFileSync(values.out, trainIdentifier(texts, { epochs: 2, sharpness: SHARPNESS }));
