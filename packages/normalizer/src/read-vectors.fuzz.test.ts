import { expectToCope, expectToDoubt, FUZZ_TIMEOUT, mutatedBytes, mutatedText } from '../../../fixtures/mutations';
import { readVectors } from './read-vectors';

jest.setTimeout(FUZZ_TIMEOUT);

const TEXT = '2 3\nكثير 1 -0.5 0.25\nكتير 0 2 1e-3\n';
const BINARY = Buffer.concat(
  ['2 2\nكثير ', Float32Array.of(1, -0.5), 'كتير ', Float32Array.of(0, 2)].map((it) =>
    typeof it === 'string' ? Buffer.from(it) : Buffer.from(it.buffer),
  ),
);

async function read(bytes: Uint8Array): Promise<void> {
  const { words, dimensions, values } = await readVectors([bytes]);
  expect([values.length, values.every(Number.isFinite)]).toEqual([words.length * dimensions, true]);
}

test('damaged text gives whole vectors or is refused', () =>
  expectToCope(mutatedText(TEXT), (text) => read(Buffer.from(text))));

test('so does a damaged binary file', () => expectToCope(mutatedBytes(BINARY), read));

test('a huge count of words is only checked', async () => {
  await expect(read(Buffer.from(TEXT.replace('2', '999999999999')))).rejects.toThrow('the file ends after 2');
});

test.each(['SIZE 3', '2 SIZE'])('the header "%s" allocates nothing', (header) =>
  expectToDoubt((size) => read(Buffer.from(TEXT.replace('2 3', header.replace('SIZE', `${size}`))))),
);
