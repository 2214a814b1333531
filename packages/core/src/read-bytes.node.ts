import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { LahjaError } from './error';
import { readBytes as fetchBytes, type OnBytes } from './read-bytes.browser';

/** The URL of a place that a caller names: a path, or a URL written out. */
export function locate(place: string | URL): URL {
  if (typeof place !== 'string') return place.protocol === '' ? pathToFileURL(bundledFile(place)) : new URL(place.href);
  return /^(https?|file):/.test(place) ? new URL(place) : pathToFileURL(place);
}

function withAncestors(folder: string): string[] {
  return folder === dirname(folder) ? [] : [folder, ...withAncestors(dirname(folder))];
}

/**
 * In a server's bundle, Next.js may turn a pack's URL into a stand-in with a public path, such as
 * `/_next/static/media/lexicon.1a2b.bin`. Webpack puts the file near the server's chunks, and Turbopack with the page's.
 */
function bundledFile({ pathname }: URL): string {
  const nearChunks = typeof __dirname === 'string' ? withAncestors(__dirname) : [];
  for (const folder of [...nearChunks, '.next', '.next/dev']) {
    for (const media of ['chunks/static/media', 'static/media']) {
      const file = join(/* turbopackIgnore: true */ folder, media, basename(pathname));
      if (existsSync(/* turbopackIgnore: true */ file)) return file;
    }
  }
  throw new LahjaError('bad-pack', `A bundler moved ${pathname}. Mark Lahja's packages as external to the server.`);
}

/** Reads a file or a URL whole. */
export async function readBytes(url: URL, signal?: AbortSignal, onBytes?: OnBytes): Promise<Uint8Array> {
  const { protocol, href } = locate(url);
  if (protocol !== 'file:') return fetchBytes(url, signal, onBytes);
  const bytes = await readFile(fileURLToPath(href), { signal });
  onBytes?.(bytes.length, bytes.length);
  return bytes;
}
