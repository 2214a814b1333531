import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { addAbortSignal, pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LahjaError } from '@lahja/core';

/** Something to read lines from. */
export interface Source {
  /** How errors refer to it. */
  name: string;
  /** Its bytes as stored, where that is known beforehand. */
  size?: number;
  open(): Readable;
}

/** Finds the files that a command names, before any work starts. None, or `-`, is standard input. */
export function findSources(paths: readonly string[], stdin: Readable): Promise<Source[]> {
  const standard = { name: 'standard input', open: () => stdin };
  return Promise.all((paths.length > 0 ? paths : ['-']).map((path) => (path === '-' ? standard : findFile(path))));
}

async function findFile(path: string): Promise<Source> {
  const found = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    const isText = /[\u0621-\u064a\s]/.test(path) && !/\.\w+$/.test(path);
    const reason = cause.code === 'ENOENT' ? 'there is no such file.' : `${cause.message}.`;
    const remedy = isText ? ' To give the text itself, put --text before it.' : '';
    throw new LahjaError('bad-data', `Cannot read ${path}: ${reason}${remedy}`, { cause });
  });
  if (found.isDirectory())
    throw new LahjaError('bad-data', `Expected a file, but ${path} is a folder. Name its files.`);
  return { name: path, size: found.isFile() ? found.size : undefined, open: () => createReadStream(path) };
}

export interface Reading {
  /** Closes the source, which may be waiting on a pipe that stays open. */
  signal?: AbortSignal;
  /** Hears of bytes as they are stored, before they are unzipped. */
  onBytes?(count: number): void;
}

/** A source's bytes, unzipped if they begin as gzip does, whatever the file is called. */
export async function* bytesOf(source: Source, { signal, onBytes }: Reading): AsyncIterable<Buffer> {
  const stream = source.open();
  if (signal !== undefined) addAbortSignal(signal, stream);
  const stored = stream[Symbol.asyncIterator]();
  const first = await stored.next();
  async function* all(): AsyncIterable<Buffer> {
    for (let next = first; !next.done; next = await stored.next()) {
      onBytes?.(next.value.length);
      yield next.value;
    }
  }
  const isGzip = !first.done && first.value[0] === 0x1f && (first.value[1] ?? 0x8b) === 0x8b;
  // An error on either side reaches the reader through the last stream.
  yield* isGzip ? pipeline(all(), createGunzip(), () => {}) : all();
}
