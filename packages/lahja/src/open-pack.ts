import {
  checkManifest,
  checkPack,
  LahjaError,
  misfitOf,
  readResource,
  toUrl,
  type Pack,
  type PackManifest,
  type Shape,
} from '@lahja/core';
import { SHIPPED_PACKS } from './shipped';

/** A pack of your own, with the packs of your own that it layers on. */
export interface UserPack extends Pack {
  /** Its folder, unless it is only in memory. */
  location?: URL;
  /** Those of its bases that Lahja does not ship. */
  ownBases?: UserPack[];
}

/** A folder, a folder's URL, or what `buildPack` returned. */
export type PackReference = string | URL | UserPack;

/** What a built pack's `pack.json` adds to a manifest. */
export interface FolderManifest extends PackManifest {
  /** The file of each section. */
  files?: Record<string, string>;
  tables?: Record<string, string[]>;
  /** Where the files lie, if a build stopped before it moved them beside `pack.json`. */
  root?: string;
  /** The folder of each base that Lahja does not ship, relative to this one. */
  baseFolders?: Record<string, string>;
}

const MANIFEST_SHAPE: Shape = {
  'files?': { '*': 'String' },
  'tables?': { '*': ['String'] },
  'root?': 'String',
  'baseFolders?': { '*': 'String' },
};

export function isInMemory(reference: unknown): reference is UserPack {
  return typeof reference === 'object' && reference !== null && 'manifest' in reference;
}

function checkUserPack(pack: UserPack, place: string, above: readonly UserPack[] = []): void {
  checkPack(pack, place);
  if (above.includes(pack)) throw new LahjaError('bad-pack', `Pack "${pack.manifest.name}" is among its own bases.`);
  const { ownBases = [] } = pack;
  if (!Array.isArray(ownBases)) throw new LahjaError('bad-pack', `${place} needs an array of packs as its ownBases.`);
  for (const base of ownBases) checkUserPack(base, `A base of "${pack.manifest.name}"`, [...above, pack]);
}

async function readManifest(folder: URL, place: string, signal?: AbortSignal): Promise<FolderManifest> {
  const bytes = await readResource(new URL('pack.json', folder), place, signal);
  let manifest: unknown;
  try {
    manifest = JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new LahjaError('bad-pack', `${place} has a pack.json that is truncated or damaged. Build it again.`, {
      cause,
    });
  }
  checkManifest(manifest, place);
  const misfit = misfitOf(manifest, MANIFEST_SHAPE);
  if (misfit !== undefined) {
    throw new LahjaError('bad-pack', `${place} has a pack.json in which ${misfit}. Correct it, or build it again.`);
  }
  if ((manifest as FolderManifest).files?.lexicon !== undefined) return manifest;
  throw new LahjaError('bad-pack', `${place} has no lexicon. Expected a folder that "lahja build" made.`);
}

/** The URL of a path that a `pack.json` gives. It must begin with `within`. */
function resolve(path: string, folder: URL, place: string, within = ''): URL {
  try {
    const url = new URL(path, folder);
    if (url.href.startsWith(within)) return url;
  } catch {
    // Refused below, as a path that leads elsewhere is.
  }
  const expected = within === '' ? 'a folder' : 'a file in its folder';
  throw new LahjaError(
    'bad-pack',
    `${place} has a pack.json with "${path}" where ${expected} was expected. Correct it.`,
  );
}

/** Opens a pack and finds its bases. Its sections are read when they are needed. */
export async function openPack(
  reference: PackReference,
  signal?: AbortSignal,
  above: string[] = [],
): Promise<UserPack> {
  if (isInMemory(reference)) {
    checkUserPack(reference, 'The option pack');
    return reference;
  }
  if (typeof reference === 'string' ? reference === '' : typeof reference?.href !== 'string') {
    throw new LahjaError('bad-option', 'Expected a folder, a URL or the result of buildPack for the pack.');
  }
  const location = toUrl(reference);
  location.pathname = location.pathname.replace(/(\/pack\.json|\/)?$/, '/');
  const place = `The pack ${reference}${above.length > 0 ? `, a base of "${above.at(-1)}",` : ''}`;
  const manifest = await readManifest(location, place, signal);
  const { name, files = {}, tables = {}, root = '', baseFolders = {} } = manifest;
  if (above.includes(name)) throw new LahjaError('bad-pack', `Pack "${name}" is among its own bases.`);

  const paths = [
    ...Object.entries(files),
    ...Object.values(tables).flatMap((own) => own.map((it) => [`tables/${it}`, `tables/${it}`])),
  ];
  // A pack's files stay in its folder, so that opening it asks nothing of a place that the caller did not name.
  const { href } = new URL('.', location);
  const sections = Object.fromEntries(
    paths.map(([section, path]) => [section, resolve(root + path, location, place, href)]),
  );
  const ownBases = Object.entries(baseFolders).map(async ([base, folder]) => {
    const pack = await openPack(resolve(folder, location, place), signal, [...above, name]);
    if (pack.manifest.name === base) return pack;
    const remedy = `Correct baseFolders in ${new URL('pack.json', location)}.`;
    throw new LahjaError(
      'bad-pack',
      `Pack "${name}" layers on "${base}", but ${folder} holds "${pack.manifest.name}". ${remedy}`,
    );
  });
  return { manifest, sections, location, ownBases: await Promise.all(ownBases) };
}

/** Packs of your own, those that they layer on, and then the shipped ones whose names they don't take. */
export function withShipped(packs: readonly UserPack[]): Pack[] {
  const expand = (pack: UserPack): Pack[] => [pack, ...(pack.ownBases ?? []).flatMap(expand)];
  const all = [...packs.flatMap(expand), ...SHIPPED_PACKS];
  return all.filter(({ manifest }, at) => all.findIndex((it) => it.manifest.name === manifest.name) === at);
}
