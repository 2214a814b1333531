import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { hashText, LahjaError, readContainer, writeContainer, type Normalizer } from '@lahja/core';
import { readVectors, type WordVectors } from '@lahja/normalizer';
import { Encoder } from '@lahja/onnx';
import type { TextVocabulary } from './mesh-file';
import { misspell } from './noise';

const KIND = 'training words';

export interface WordsInput {
  vocabulary: TextVocabulary;
  spellings: readonly string[];
  /** The folder with `wide.bin` and `narrow.bin`. */
  vectors: string;
  count: number;
  normalizer: Normalizer | undefined;
}

/** Encodes each spelling, then a misspelling of each, and adds the vectors of the commonest words. */
export async function writeWords({
  vocabulary,
  spellings,
  vectors,
  count,
  normalizer,
}: WordsInput): Promise<Uint8Array> {
  let left = count;
  const wide = await readSpace(join(vectors, 'wide.bin'), () => left-- > 0);
  const kept = new Set(wide.words);
  const narrow = await readSpace(join(vectors, 'narrow.bin'), (word) => kept.has(word));
  const narrowRows = new Map(narrow.words.map((word, row) => [word, row]));
  const aligned = new Float32Array(wide.words.length * narrow.dimensions);
  wide.words.forEach((word, at) => {
    const start = (narrowRows.get(word) ?? narrow.words.length) * narrow.dimensions;
    aligned.set(narrow.values.subarray(start, start + narrow.dimensions), at * narrow.dimensions);
  });
  const keys = Int32Array.from(wide.words, (word) => hashText(word));
  const encoder = new Encoder({ ...vocabulary, words: keys }, normalizer);
  const { width, ...words } = encoder.encodeWords([...spellings, ...spellings.map(misspell)]);
  return writeContainer(KIND, { width }, { ...words, keys, wide: wide.values, narrow: aligned });
}

/** The hashes of the words that have a vector, row by row. */
export function readWordKeys(bytes: Uint8Array, name: string): Int32Array {
  return readContainer<unknown, { keys: Int32Array }>(bytes, KIND, name).arrays.keys;
}

/** Throws unless a folder has both spaces. */
export function checkVectors(folder: string, remedy: string): void {
  if (['wide.bin', 'narrow.bin'].every((name) => existsSync(join(folder, name)))) return;
  throw new LahjaError('bad-data', `Expected the word vectors wide.bin and narrow.bin in ${folder}. ${remedy}`);
}

function readSpace(name: string, keep: (word: string) => boolean): Promise<WordVectors> {
  return readVectors(createReadStream(name), { name, keep });
}
