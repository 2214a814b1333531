import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { LahjaError } from '@lahja/core';

type Chunks = AsyncIterable<Uint8Array | string> | readonly string[];

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes each chunk before it asks for the next. */
export async function writeToStream(chunks: Chunks, stream: Writable): Promise<void> {
  for await (const chunk of chunks) {
    await new Promise<void>((resolve, reject) =>
      stream.write(chunk, (error) => (error ? reject(explained(error, 'standard output')) : resolve())),
    );
  }
}

/** Writes a file whole or not at all, zipped if its name ends in `.gz`. It is opened before the first chunk is asked for. */
export async function writeToFile(chunks: Chunks, path: string): Promise<void> {
  const fill = async (place: string, flags: string, mode?: number): Promise<void> => {
    const file = await open(place, flags, mode);
    const write = async (bytes: Chunks): Promise<void> => {
      for await (const chunk of bytes) await file.appendFile(chunk);
    };
    try {
      await (path.endsWith('.gz') ? pipeline(chunks, createGzip(), write) : write(chunks));
      // Some file systems find that they are full only now.
      if (place !== path) await file.sync();
    } finally {
      await file.close();
    }
  };
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a named pipe must stay what it is.
    if (existing !== undefined && !existing.isFile()) await fill(path, 'w');
    else await replace(existing ? await realpath(path) : path, (draft) => fill(draft, 'wx', existing?.mode));
  } catch (error) {
    throw explained(error as Error, path);
  }
}

/** Has a draft written beside a file, then puts it in the file's place. On a failure or a signal, the draft goes. */
async function replace(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(dirname(path), `.${basename(path).slice(0, 100)}.${randomUUID().slice(0, 8)}.partial`);
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    // With this listener gone, the signal ends the process as the shell expects.
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, abandon);
  try {
    await write(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
    for (const signal of ENDING_SIGNALS) process.off(signal, abandon);
  }
}

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

function explained(error: NodeJS.ErrnoException, name: string): Error {
  if (error.syscall === undefined || error.code === 'EPIPE') return error;
  return new LahjaError('bad-data', `Cannot write ${name}: ${REASONS[error.code!] ?? error.message}.`, {
    cause: error,
  });
}
