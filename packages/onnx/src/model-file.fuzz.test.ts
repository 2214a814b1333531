import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContainer, writeContainer, type NumberArray, type ReadToken } from '@lahja/core';
import { expectToCope, FUZZ_TIMEOUT, mutatedContainer, mutatedJson } from '../../../fixtures/mutations';
import { Encoder } from './encoder';
import { readNeuralModel, writeNeuralModel } from './model-file';
import { NeuralReranker } from './reranker';

jest.setTimeout(FUZZ_TIMEOUT);

const SHIPPED = readFileSync(join(__dirname, '../../models/data/neural.bin'));

function ambiguousToken(): ReadToken {
  const probabilities = [0.6, 0.4];
  return { word: { letters: 'كتب', candidates: [], probabilities }, probabilities, best: 0 } as unknown as ReadToken;
}

async function rerankWith(bytes: Uint8Array): Promise<void> {
  const reranker = await NeuralReranker.open(readNeuralModel(bytes));
  const tokens = [ambiguousToken(), ambiguousToken()];
  const sentences = [{ dialect: 'egy', start: 0, end: 0, first: 0, last: 2 }];
  await reranker.rerank({ tokens, sentences }).finally(() => reranker.dispose());
  for (const { probabilities } of tokens) expect(probabilities[0] + probabilities[1]).toBeCloseTo(1);
}

test('a damaged file encodes text or is refused', () => {
  const [hashes, graph] = [Int32Array.of(7, -1), Uint8Array.of(1)];
  const heads: [string, string[]][] = [['pos', ['', 'verb']]];
  const vocabulary = { dialects: ['toy'], heads, characters: 'بتك', words: hashes, lemmas: hashes, forms: hashes };
  const settings = { spelling: 'typed' as const, mapped: false, ranker: { toy: [1, 0.5] } };
  const file = writeNeuralModel({ vocabulary, ...settings, wordGraph: graph, sentenceGraph: graph });
  const encode = (bytes: Uint8Array): void => {
    const encoder = new Encoder(readNeuralModel(bytes).vocabulary);
    expect(encoder.encodeWords(['كتب']).width).toBe(3);
    expect(encoder.encodeMesh([{ dialect: 'toy', tokens: [ambiguousToken()] }]).bundles).toHaveLength(2);
  };
  return expectToCope(mutatedContainer(file), encode, 400);
});

test('the shipped networks under a damaged header give probabilities or are refused', async () => {
  const { meta, arrays } = readContainer<object, Record<string, NumberArray>>(SHIPPED, 'neural model', 'neural.bin');
  await rerankWith(SHIPPED);
  const rerank = (json: string): Promise<void> => rerankWith(writeContainer('neural model', JSON.parse(json), arrays));
  await expectToCope(mutatedJson(JSON.stringify(meta)), rerank, 15);
});

test.each([
  [[1], /do not fit its ranker/],
  [[1, 1, 1, 1, 1, 1], /do not fit its ranker/],
  [[1e308, 1, 1, 1], /damaged header/],
])('the ranker %j is refused', async (egy, message) => {
  await expect(rerankWith(writeNeuralModel({ ...readNeuralModel(SHIPPED), ranker: { egy } }))).rejects.toThrow(message);
});
