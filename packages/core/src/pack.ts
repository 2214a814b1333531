import { locate, readBytes } from '#read-bytes';
import { LahjaError } from './error';
import { gunzipped } from './gunzip';
import { show } from './options';
import type { OnBytes } from './read-bytes.browser';
import { misfitOf, type Shape } from './shape';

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

const MANIFEST_SHAPE: Shape = { bases: ['String'], 'declares?': { '*': ['String'] } };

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
  const misfit = misfitOf(manifest, MANIFEST_SHAPE);
  if (misfit !== undefined) throw new LahjaError('bad-pack', `${place} has a manifest in which ${misfit}. Correct it.`);
}

/** The same for a whole pack in memory. */
export function checkPack(pack: unknown, place: string): asserts pack is Pack {
  const { manifest, sections } = (pack ?? {}) as Partial<Pack>;
  checkManifest(manifest, place);
  if (typeof sections !== 'object' || sections === null || Array.isArray(sections)) {
    throw new LahjaError('bad-pack', `${place} is not a pack: it needs "sections", an object of bytes or URLs.`);
  }
  for (const [name, section] of Object.entries(sections)) {
    // A bundler may put its own kind of object in a URL's place.
    if (typeof (section as URL)?.href === 'string' || misfitOf(section, 'Uint8Array') === undefined) continue;
    const got = section === undefined ? 'nothing' : show(section);
    throw new LahjaError('bad-pack', `${place} needs a Uint8Array or a URL as its section "${name}", but has ${got}.`);
  }
}

/** The URL of a file or folder that a caller names by its path or its URL. */
export function toUrl(place: string | URL): URL {
  return locate(place);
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
