import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readBytes as fetchBytes } from './read-bytes.browser';

/** The URL of a place that a caller names: a path, or a URL written out. */
export function locate(place: string): URL {
  return /^(https?|file):/.test(place) ? new URL(place) : pathToFileURL(place);
}

/** Reads a file or a URL whole. */
export async function readBytes(url: URL, signal?: AbortSignal): Promise<Uint8Array> {
  return url.protocol === 'file:' ? readFile(fileURLToPath(url.href), { signal }) : fetchBytes(url, signal);
}
