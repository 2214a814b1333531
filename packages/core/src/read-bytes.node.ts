import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { readBytes as fetchBytes } from './read-bytes.browser';

/** Reads a file or a URL whole. */
export async function readBytes(url: URL, signal?: AbortSignal): Promise<Uint8Array> {
  return url.protocol === 'file:' ? readFile(fileURLToPath(url.href), { signal }) : fetchBytes(url, signal);
}
