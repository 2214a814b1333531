// Learns each dialect's dictionary.learned.tsv and phrases.learned.tsv, and standard.learned.tsv:
// learn-transfer.ts OPEN_DATA_FOLDER
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Lexicon } from '@lahja/core';
import { openModel } from '@lahja/lm';
import { pack as models } from '@lahja/models';
import { readTables } from '@lahja/transfer';
import { packageFolder, packFolder } from './folders';
import { DIALECTS, STANDARD } from './model/shipped';
import { DictionaryLearner } from './transfer/learn-dictionary';
import { learnPhrases } from './transfer/learn-phrases';
import { learnStandardWords } from './transfer/learn-standard-words';
import { readPairs } from './transfer/parallel';
import { compileTransfer, packWith, transferTables } from './transfer/section';

const STANDARD_WORDS = 'colloquial/transfer/standard.learned.tsv';

const [data = '.'] = process.argv.slice(2);
const lexiconOf = async (pack: string): Promise<Lexicon> =>
  new Lexicon(pack, await readFile(join(packFolder(pack), 'data', 'lexicon.bin')));

const files = (await Promise.all(DIALECTS.map(transferTables))).flat();
const written = readTables(files.filter(({ name }) => name.endsWith('/dictionary.tsv')));
const model = await openModel(await readFile(join(packageFolder('models'), 'data', 'msa.lm.bin')));
const learner = new DictionaryLearner(data, await lexiconOf(STANDARD), model, [written]);
const pairs = await readPairs(data);

for (const [dialect, phrases] of learnPhrases(pairs)) {
  const dictionary = learner.table(await lexiconOf(dialect), dialect === 'lev');
  for (const [name, text] of Object.entries({ dictionary, phrases })) {
    await writeFile(join(packFolder(dialect), 'tables', 'transfer', `${name}.learned.tsv`), text);
    console.error(`${dialect}: ${text.split('\n').length - 4} rows in ${name}.learned.tsv`);
  }
  await compileTransfer(dialect);
}

const packs = await Promise.all(
  DIALECTS.map(async (pack) => {
    const tables = (await transferTables(pack)).filter(({ name }) => !name.endsWith(STANDARD_WORDS));
    return packWith(pack, tables);
  }),
);
await writeFile(
  join(packFolder(STANDARD), 'tables', STANDARD_WORDS),
  await learnStandardWords(data, pairs, [...packs, models]),
);
await compileTransfer(STANDARD);
