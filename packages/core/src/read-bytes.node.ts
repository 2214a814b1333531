import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readBytes as fetchBytes, type OnBytes } from './read-bytes.browser';

/** The URL of a place that a caller names: a path, or a URL written out. */
export function locate(place: string): URL {
  return /^(https?|file):/.test(place) ? new URL(place) : pathToFileURL(place);
}

/** Reads a file or a URL whole. */
export async function readBytes(url: URL, signal?: AbortSignal, onBytes?: OnBytes): Promise<Uint8Array> {
  if (url.protocol !== 'file:') return fetchBytes(url, signal, onBytes);
  const bytes = await readFile(fileURLToPath(url.href), { signal });
  onBytes?.(bytes.length, bytes.length);
  return bytes;
}
