// Trains a tiny model for a small pack, exports it, and checks that both runtimes give PyTorch's probabilities.
// With --paper, it then does the same for a few steps of the paper's preset. It needs no outside data.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { NeuralReranker, readNeuralModel, type RuntimeName } from '@lahja/onnx';
import { writePack } from '@lahja/paradigms/node';
import { buildPack, load } from 'lahja';
import { packFolder } from './folders';
import { readOwnSentences } from './model/corpora';
import { addToPack, packSource } from './neural/pack-source';
import { readPassages, type Passage } from './neural/passages';
import { settingsOf, type Settings } from './neural/settings';
import { trainNeural } from './neural/train';

const SENTENCES = 96;
const TOLERANCE = 1e-4;
const FEW_STEPS = ['tagger', 'lemmas', 'forms'].flatMap((it) => [`${it}.rawWords=200`, `${it}.batchWords=100`]);

/** Each candidate's probability among those in the running. */
async function probabilitiesOf(model: Uint8Array, runtime: RuntimeName, passages: Passage[]): Promise<number[]> {
  const reranker = await NeuralReranker.open(readNeuralModel(model), { runtime });
  const readings = passages.map(({ dialect, tokens }) => ({
    tokens: tokens.map((token) => ({ ...token })),
    sentences: [{ dialect, start: 0, end: 0, first: 0, last: tokens.length }],
  }));
  await Promise.all(readings.map((reading) => reranker.rerank(reading)));
  reranker.dispose();
  return readings
    .flatMap(({ tokens }) => tokens)
    .flatMap(({ probabilities }) => probabilities.map((it) => it / probabilities.reduce((a, b) => a + b)));
}

async function check(name: string, settings: Settings, work: string, passages: Passage[]): Promise<Uint8Array> {
  const { model, results } = await trainNeural({ settings, work: join(work, name), passages: async () => passages });
  const heldOut = passages.filter(({ role }) => role === 'held-out');
  assert(
    Object.values(results.ranker)[0].slice(1).some(Boolean),
    'The networks have no weight, so nothing is checked.',
  );
  for (const runtime of ['native', 'wasm'] as const) {
    const got = await probabilitiesOf(model, runtime, heldOut);
    assert.equal(got.length, results.probabilities.length);
    const difference = Math.max(...got.map((it, at) => Math.abs(it - results.probabilities[at])));
    assert(difference <= TOLERANCE, `${name} on ${runtime}: probabilities differ from PyTorch's by ${difference}.`);
    console.log(`${name} on ${runtime}: ${got.length} probabilities within ${difference.toPrecision(1)} of PyTorch`);
  }
  return model;
}

const { values } = parseArgs({ options: { paper: { type: 'boolean' } } });
const work = mkdtempSync(join(tmpdir(), 'lahja-neural-'));
try {
  const [corpus, raw, pack] = ['corpus.tsv', 'raw.txt', 'pack'].map((name) => join(work, name));
  const table = readFileSync(join(packFolder('egy'), 'tables', 'sentences.tsv'), 'utf8');
  writeFileSync(
    corpus,
    table
      .replace(/^#.*\n/gm, '')
      .trim()
      .split('\n\n')
      .slice(0, SENTENCES)
      .join('\n\n'),
  );
  const lines = readOwnSentences('egy').map((words) => words.map(({ word }) => word).join(' '));
  writeFileSync(raw, lines.slice(SENTENCES).join('\n'));
  await writePack(await buildPack([{ name: corpus, content: readFileSync(corpus) }], { bases: ['egy'] }), pack);

  const tiny = settingsOf('tiny');
  const passages = await readPassages(await packSource(pack, [corpus], [raw]), tiny.data);
  addToPack(pack, await check('tiny', tiny, work, passages));
  const lahja = await load({ pack, model: 'neural' });
  assert.equal(lahja.info.model, 'neural');
  assert.equal((await lahja.disambiguate('انا كتبت الدرس')).tokens[1].pos, 'verb');

  const other = [
    'tagger.characters=cnn',
    'words.spelling=coda',
    'tagger.peepholes=true',
    'tagger.layers=2',
    'forms.hidden=0',
    'teachers=[]',
  ];
  await check('cnn-peepholes', settingsOf('tiny', other), work, passages);
  if (values.paper) await check('paper', settingsOf('paper', [...FEW_STEPS, 'tagger.epochs=0']), work, passages);
} finally {
  rmSync(work, { recursive: true, force: true });
}
