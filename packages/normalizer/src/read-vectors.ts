import { LahjaError } from '@lahja/core';
import { ByteReader, type Chunks } from './byte-reader';

/** A space of word vectors. */
export interface WordVectors {
  words: string[];
  dimensions: number;
  /** Each word's vector in turn. */
  values: Float32Array;
}

export interface ReadVectorsOptions {
  /** How errors refer to the file. */
  name?: string;
  /** Which words to keep, so that a large space need not fit in memory. All of them by default. */
  keep?: (word: string) => boolean;
}

const NEWLINE = 0x0a;
const SPACE = 0x20;
const MOST_DIMENSIONS = 10_000;
const LONGEST_WORD = 10_000;
/** The most characters that a number of the text format takes, with its space. */
const NUMBER_WIDTH = 32;

/**
 * Streams vectors in word2vec's text or binary format, as gensim, fastText (`.vec`) and AraVec write them.
 *
 * @example
 * const wide = await readVectors(createReadStream('wide.bin'), { name: 'wide.bin' });
 */
export async function readVectors(
  source: Chunks | Uint8Array,
  { name = 'The vectors', keep }: ReadVectorsOptions = {},
): Promise<WordVectors> {
  const reader = new ByteReader(source instanceof Uint8Array ? [source] : source);
  const fail = (problem: string): never => {
    throw new LahjaError('bad-data', `${name}: ${problem}`);
  };
  try {
    await reader.fill(100);
    const [, count, dimensions] = (/^(\d+) (\d+)\s*$/.exec(reader.textUntil(NEWLINE)) ?? []).map(Number);
    if (!(dimensions > 0 && dimensions <= MOST_DIMENSIONS)) {
      fail(
        `expected word2vec's text or binary format, whose first line gives the numbers of words and dimensions. ` +
          `Export a gensim model with save_word2vec_format, or take fastText's .vec file.`,
      );
    }
    const longestEntry = LONGEST_WORD + dimensions * NUMBER_WIDTH;
    await reader.fill(longestEntry);
    const binary = !isText(reader.peek(longestEntry), dimensions);
    const words = new Set<string>();
    let values = new Float32Array(dimensions);
    for (let entry = 1; entry <= count; entry++) {
      if (reader.buffered < longestEntry) await reader.fill(longestEntry);
      const word = reader.textUntil(SPACE).replace(/^\r?\n/, '');
      if (reader.buffered < (binary ? dimensions * 4 : 1)) {
        fail(`expected ${count} words, but the file ends after ${entry - 1}. Download or export it again.`);
      }
      const bytes = binary ? reader.take(dimensions * 4) : reader.until(NEWLINE);
      if (words.has(word) || keep?.(word) === false) continue;
      const vector = binary ? new Float32Array(Uint8Array.from(bytes).buffer) : numbersOf(bytes);
      if (vector.length !== dimensions || !vector.every(Number.isFinite)) {
        fail(`expected ${dimensions} finite numbers for word ${entry}, "${word.slice(0, 40)}". Export the file again.`);
      }
      if ((words.size + 1) * dimensions > values.length) values = doubled(values);
      values.set(vector, words.size * dimensions);
      words.add(word);
    }
    return { words: [...words], dimensions, values: values.subarray(0, words.size * dimensions) };
  } finally {
    await reader.close();
  }
}

/** Both formats have the same header, so the first entry tells them apart: text has only numbers after its word. */
function isText(start: Uint8Array, dimensions: number): boolean {
  const rest = start.subarray(start.indexOf(SPACE) + 1);
  const [line] = new TextDecoder().decode(rest).split('\n', 1);
  return /^[\w+\-. \r]+$/.test(line) && line.length >= Math.min(2 * dimensions - 1, 8);
}

function numbersOf(line: Uint8Array): Float32Array {
  return Float32Array.from(new TextDecoder().decode(line).trim().split(/ +/).map(Number));
}

function doubled(values: Float32Array): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(values.length * 2);
  larger.set(values);
  return larger;
}
