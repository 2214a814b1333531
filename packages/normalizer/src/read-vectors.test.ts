import { readVectors } from './read-vectors';

const ENTRIES: [string, number[]][] = [
  ['كثير', [1, -0.5, 0.25]],
  ['</s>', [0, 2, 1e-3]],
  // The first bytes of this vector are a line break and a space.
  ['كتير', [new Float32Array(Uint8Array.of(10, 32, 0, 63).buffer)[0], 0, -4]],
];

const text = (end: string): Buffer =>
  Buffer.from(['3 3', ...ENTRIES.map(([word, vector]) => `${word} ${vector.join(' ')}`)].join(end));
const binary = (end: string, entries = ENTRIES): Buffer =>
  Buffer.concat([
    Buffer.from('3 3\n'),
    ...entries.flatMap(([word, vector]) => [
      Buffer.from(`${word} `),
      Buffer.from(Float32Array.from(vector).buffer),
      Buffer.from(end),
    ]),
  ]);
const byteByByte = (bytes: Buffer): Uint8Array[] => Array.from(bytes, (byte) => Uint8Array.of(byte));

test.each([
  ["gensim's text", text('\n')],
  ["fastText's text, with a space after each vector", text(' \n')],
  ['text with CRLF', text('\r\n')],
  ["gensim's binary", binary('')],
  ["word2vec's binary, with a line break after each vector", binary('\n')],
])('reads %s, however it is cut', async (_, bytes) => {
  for (const source of [bytes, byteByByte(bytes)]) {
    const { words, dimensions, values } = await readVectors(source);
    expect([words, dimensions]).toEqual([['كثير', '</s>', 'كتير'], 3]);
    expect([...values]).toEqual([...Float32Array.from(ENTRIES.flatMap(([, vector]) => vector))]);
  }
});

test('tells binary from text when its first vector begins with a line break', async () => {
  expect((await readVectors(binary('', [...ENTRIES].reverse()))).words).toEqual(['كتير', '</s>', 'كثير']);
});

test('keeps only the words asked for', async () => {
  const { words, values } = await readVectors(binary(''), { keep: (word) => word === '</s>' });
  expect([words, values.length, values[1]]).toEqual([['</s>'], 3, 2]);
});

test.each([
  [Buffer.from(''), /v\.bin: expected word2vec's text or binary format/],
  [Buffer.from('كثير 1 2 3\n'), /save_word2vec_format/],
  [binary('').subarray(0, -2), /expected 3 words, but the file ends after 2/],
  [Buffer.from('2 3\nكثير 1 2 3\n'), /ends after 1/],
  [Buffer.from('2 3\nكثير 1 2 3\nكتير 1 2\n'), /expected 3 finite numbers for word 2, "كتير"/],
  [Buffer.from('1 3\nكثير 1 nan 3\n'), /finite numbers/],
])('refuses a bad file: %#', async (bytes, message) => {
  await expect(readVectors(bytes, { name: 'v.bin' })).rejects.toThrow(message);
});
