import { LahjaError } from './error';
import { readStream } from './read-stream';

/** Text and tables shrink some tens of times at most, while a file made to fill the memory shrinks a thousand times. */
const MOST_GROWTH = 200;
const ALWAYS_ALLOWED = 2 ** 24;
const NEVER_ALLOWED = 2 ** 31;

/** A browser unzips each chunk whole before any of it can be counted. */
const CHUNK_BYTES = 2 ** 14;

/**
 * Unzips bytes if they are gzip. It goes by the bytes, and takes off up to two layers, since a server may or may not
 * undo the gzip of a `.gz` file, and may add its own unannounced.
 */
export async function gunzipped(file: Uint8Array): Promise<Uint8Array> {
  const limit = Math.min(Math.max(file.length * MOST_GROWTH, ALWAYS_ALLOWED), NEVER_ALLOWED);
  let bytes = file;
  for (let layer = 0; layer < 2 && bytes[0] === 0x1f && bytes[1] === 0x8b; layer++) bytes = await gunzip(bytes, limit);
  return bytes;
}

async function gunzip(bytes: Uint8Array, limit: number): Promise<Uint8Array> {
  const zipped = new ReadableStream({
    start(stream): void {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) stream.enqueue(bytes.subarray(at, at + CHUNK_BYTES));
      stream.close();
    },
  });
  try {
    return await readStream(zipped.pipeThrough(new DecompressionStream('gzip')), (loaded) => {
      if (loaded <= limit) return;
      const size = `${Math.floor(limit / 2 ** 20)} MB`;
      throw new LahjaError('too-large', `its gzip data unzips to over ${size}. If that is right, unzip it first`);
    });
  } catch (cause) {
    if (cause instanceof LahjaError) throw cause;
    throw new LahjaError('bad-data', 'its gzip data is truncated or damaged', { cause });
  }
}
