import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { writeContainer, type Pack } from '@lahja/core';
import { createLahja, type Disambiguation, type Lahja } from '@lahja/engine';
import { loadReranker, readNeuralModel, writeNeuralModel, type RuntimeName } from './index';

jest.setTimeout(120_000);

const PACKAGES = join(__dirname, '../..');
const bytesOf = (path: string): Uint8Array => new Uint8Array(readFileSync(join(PACKAGES, path)));
const packOf = (name: string, bases: string[], sections: Pack['sections']): Pack => ({
  manifest: { format: 1, name, version: '1', bases },
  sections,
});
const shipped = bytesOf('models/data/neural.bin');
const packs = [
  ...['egy', 'msa'].map((name) =>
    packOf(name, name === 'egy' ? ['msa'] : [], {
      lexicon: bytesOf(`pack-${name}/data/lexicon.bin`),
      [`fast.${name}`]: bytesOf(`models/data/fast.${name}.bin`),
      'fast.shared': bytesOf('models/data/fast.shared.bin'),
    }),
  ),
];
const open = (sections: Pack['sections'] = { neural: shipped }, runtime?: RuntimeName): Promise<Lahja> =>
  createLahja({
    packs: [...packs, packOf('models', [], sections)],
    dialect: 'egy',
    reranker: (...given) => loadReranker(...given, { runtime }),
  });

const TEXTS = readFileSync(join(PACKAGES, 'pack-lev/tables/sentences.tsv'), 'utf8')
  .split('\n\n')
  .slice(1, 121)
  .map((block) => block.replace(/^#.*/gm, '').replace(/\t.*\n?/g, ' '));

let lahja: Lahja;
let together: Disambiguation[];
beforeAll(async () => {
  lahja = await open();
  together = await lahja.disambiguate(TEXTS, { top: 3 });
});

test('it changes the probabilities of the first model, which stay probabilities', async () => {
  const fast = await (await createLahja({ packs, dialect: 'egy' })).disambiguate(TEXTS, { top: 3 });
  expect(lahja.info).toMatchObject({ model: 'neural', runtime: 'native' });
  expect(together).not.toEqual(fast);
  for (const { confidence, alternatives = [] } of together.flatMap(({ tokens }) => tokens)) {
    expect(confidence).toBeGreaterThan(0);
    expect(alternatives.reduce((sum, it) => sum + it.confidence, confidence)).toBeLessThan(1.001);
  }
});

test('results are the same alone, in any batch, and for calls that overlap', async () => {
  const fresh = await open();
  const alone: Disambiguation[] = [];
  for (const text of TEXTS) alone.push(await fresh.disambiguate(text, { top: 3 }));
  expect(alone).toEqual(together);
  const staggered = TEXTS.map(async (text, at) => {
    await new Promise((resolve) => setTimeout(resolve, at % 7));
    return lahja.disambiguate(text, { top: 3 });
  });
  expect(await Promise.all(staggered)).toEqual(together);
});

test('a sentence of many windows is reranked to its end', async () => {
  const text = 'كتب الولد درس '.repeat(400);
  const fast = await createLahja({ packs, dialect: 'egy' });
  const [before, after] = await Promise.all([fast, lahja].map((it) => it.disambiguate(text, { pretokenized: true })));
  expect(after.tokens).toHaveLength(1200);
  const unchanged = after.tokens.filter((it, at) => at % 3 === 0 && it.confidence === before.tokens[at].confidence);
  expect(unchanged).toEqual([]);
});

test.each(['', '😂 123 ؟', '\ud800'])('%j has nothing to rerank', async (text) => {
  expect((await lahja.disambiguate(text)).tokens.every(({ confidence }) => confidence === 1)).toBe(true);
});

test('a call that is under way survives dispose', async () => {
  const other = await open();
  const call = other.disambiguate(TEXTS[0], { top: 3 });
  other.dispose();
  expect(await call).toEqual(together[0]);
});

describe('a model that cannot be used', () => {
  const model = readNeuralModel(shipped);
  test.each<[string, Pack['sections'], RegExp]>([
    ['missing', {}, /None of the packs has a neural model/],
    ['truncated', { neural: shipped.slice(0, 1000) }, /The neural of pack "models" is truncated/],
    ['damaged', { neural: shipped.with(5000, shipped[5000] ^ 1) }, /is damaged/],
    ['newer', { neural: writeContainer('neural model', { encoding: 99 }, {}) }, /encoding 99.*Upgrade/],
    ['not ONNX', { neural: writeNeuralModel({ ...model, sentenceGraph: Uint8Array.of(1, 2) }) }, /cannot open/],
    ['for another pack', { 'neural.egy': writeNeuralModel({ ...model, ranker: { toy: [1] } }) }, /"egy".* is for toy/],
  ])('%s', async (_, sections, message) => {
    await expect(open(sections)).rejects.toMatchObject({ code: 'bad-pack', message: expect.stringMatching(message) });
  });

  test('whose networks do not fit its vocabulary', async () => {
    const vocabulary = { ...model.vocabulary, dialects: [...'abcdefgh', 'egy'] };
    const other = await open({ neural: writeNeuralModel({ ...model, vocabulary }) });
    await expect(other.disambiguate(TEXTS[0])).rejects.toThrow(/do not fit its vocabulary/);
  });
});

test('WebAssembly chooses the same analyses', async () => {
  const wasm = await open(undefined, 'wasm');
  const choices = (texts: Disambiguation[]): unknown[] =>
    texts.flatMap(({ tokens }) => tokens.map(({ diac, lemma, pos, features }) => [diac, lemma, pos, features]));
  expect(wasm.info.runtime).toBe('wasm');
  expect(choices(together).length).toBeGreaterThan(500);
  expect(choices(await wasm.disambiguate(TEXTS))).toEqual(choices(together));
});

test('an unknown runtime is refused', async () => {
  await expect(open(undefined, 'gpu' as RuntimeName)).rejects.toThrow(/Expected one of: native, wasm/);
});

test('telemetry is off in the real environment', () => {
  expect(runInThisContext('process.env.ORT_DISABLE_TELEMETRY')).toBe('1');
});
