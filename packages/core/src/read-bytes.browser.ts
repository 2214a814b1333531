import { declaredLength } from './container';
import { readStream } from './read-stream';

/** Told how many of one file's bytes have come. At the end, `loaded` equals `total`. */
export type OnBytes = (loaded: number, total: number) => void;

/** URLs that last gave a wrong answer, which the browser's cache may have kept. */
const failed = new Set<string>();

/** The URL of a place that a caller names, which may be relative to the page. */
export function locate(place: string | URL): URL {
  return new URL(typeof place === 'string' ? place : place.href, globalThis.location?.href);
}

/** Reads a URL whole. */
export async function readBytes(url: URL, signal?: AbortSignal, onBytes?: OnBytes): Promise<Uint8Array> {
  const { href } = url;
  const response = await fetch(href, failed.has(href) ? { signal, cache: 'reload' } : { signal });
  failed.add(href);
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  const bytes = await readBody(response, onBytes);
  if (/^\s*<(!doctype html|html|head|body|!--)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)))) {
    throw new Error('the server answered with an HTML page. Check that it serves this file, and at this path');
  }
  failed.delete(href);
  return bytes;
}

async function readBody({ body, headers }: Response, onBytes?: OnBytes): Promise<Uint8Array> {
  const bytes = await readStream(body ?? new Blob().stream(), (loaded, first) => {
    // Where the server compresses, Content-Length counts other bytes than those that come here.
    const total = declaredLength(first) ?? Number(headers.get('content-length'));
    if (loaded < total) onBytes?.(loaded, total);
  });
  onBytes?.(bytes.length, bytes.length);
  return bytes;
}
