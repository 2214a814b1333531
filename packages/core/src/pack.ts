import { locate, readBytes } from '#read-bytes';
import { LahjaError } from './error';
import type { OnBytes } from './read-bytes.browser';

/** The newest layout of packs that this release opens. */
export const PACK_FORMAT = 1;

/** What `pack.json` says of a pack. */
export interface PackManifest {
  format: number;
  /** The dialect's name, by which options and other packs refer to this one. */
  name: string;
  version: string;
  title?: string;
  /** The packs whose stems and grammar this one layers on, by name, nearest first. */
  bases: string[];
  /** The feature values that the pack adds to the shared inventory, by name. `pos` adds parts of speech. */
  declares?: Record<string, string[]>;
}

/** A dialect, or a set of models, as data: a manifest and named sections, which are read when they are needed. */
export interface Pack {
  manifest: PackManifest;
  sections: Record<string, URL | Uint8Array>;
}

/** Throws unless this release can open a pack with this manifest. `place` is how the error refers to it. */
export function checkManifest(manifest: unknown, place: string): asserts manifest is PackManifest {
  const { format, name, bases } = (manifest ?? {}) as Partial<PackManifest>;
  if (typeof format === 'number' && format > PACK_FORMAT) {
    throw new LahjaError(
      'bad-pack',
      `${place} has format ${format}, newer than the ${PACK_FORMAT} that this release opens. Upgrade Lahja.`,
    );
  }
  if (typeof format !== 'number' || typeof name !== 'string' || !Array.isArray(bases)) {
    throw new LahjaError('bad-pack', `${place} is not a pack: its manifest needs "format", "name" and "bases".`);
  }
}

/** The URL of a file or folder that a caller names by its path or its URL. */
export function toUrl(place: string | URL): URL {
  return locate(place);
}

/** Goes by the bytes, since a server may or may not undo the gzip of a `.gz` file, and may add its own unannounced. */
async function gunzipped(bytes: Uint8Array, layers = 2): Promise<Uint8Array> {
  if (layers === 0 || bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const stream = new Blob([bytes as BlobPart]).stream().pipeThrough(new DecompressionStream('gzip'));
  const inner = await new Response(stream).arrayBuffer().catch((cause: unknown) => {
    throw new Error('its gzip data is truncated or damaged', { cause });
  });
  return gunzipped(new Uint8Array(inner), layers - 1);
}

/** Reads a file or URL whole, gzipped or not. `what` is how an error refers to it. */
export async function readResource(
  url: URL,
  what: string,
  signal?: AbortSignal,
  onBytes?: OnBytes,
): Promise<Uint8Array> {
  try {
    return await gunzipped(await readBytes(url, signal, onBytes));
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = (cause as Error).message;
    throw new LahjaError('bad-pack', `${what} is missing or unreadable at ${url.href}: ${reason}`, { cause });
  }
}

/** Reads one section of a pack. */
export async function readSection(
  { manifest, sections }: Pack,
  name: string,
  signal?: AbortSignal,
  onBytes?: OnBytes,
): Promise<Uint8Array> {
  const section = sections[name];
  if (section === undefined) throw new LahjaError('bad-pack', `Pack "${manifest.name}" has no ${name} section.`);
  return ArrayBuffer.isView(section)
    ? section
    : readResource(section, `The ${name} of pack "${manifest.name}"`, signal, onBytes);
}

/** A pack, then its bases and theirs, each before the packs that it layers on. */
export function withBases(name: string, packs: readonly Pack[], needers: readonly string[] = []): Pack[] {
  const pack = packs.find(({ manifest }) => manifest.name === name);
  if (needers.includes(name)) throw new LahjaError('bad-pack', `Pack "${name}" is among its own bases.`);
  if (pack === undefined) {
    const given = packs.map(({ manifest }) => manifest.name).join(', ');
    const need = needers.length > 0 ? `, which pack "${needers.at(-1)}" layers on,` : '';
    throw new LahjaError('bad-pack', `Pack "${name}"${need} is missing. The packs at hand are: ${given}.`);
  }
  const all = [pack, ...pack.manifest.bases.flatMap((base) => withBases(base, packs, [...needers, name]))];
  return all.filter((it, at) => all.lastIndexOf(it) === at);
}
