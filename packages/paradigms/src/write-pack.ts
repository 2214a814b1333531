import { mkdir, mkdtemp, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { LahjaError, readSection, type Pack } from '@lahja/core';

/** A build writes here first. What a killed one leaves is cleared by the next. */
const STAGING = '.building-';

/** Writes a file, and waits until it is on the disk. */
async function writeDurably(path: string, content: Uint8Array | string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'w');
  try {
    await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** The files of the built pack in a folder, if there is one. */
async function filesOf(folder: string): Promise<string[] | undefined> {
  try {
    const { format, files, tables } = JSON.parse(await readFile(join(folder, 'pack.json'), 'utf8'));
    const names = (Object.values(tables).flat() as string[]).map((name) => join('tables', basename(name)));
    return typeof format === 'number'
      ? [...Object.values<string>(files).map((it) => basename(it)), ...names]
      : undefined;
  } catch {
    return undefined;
  }
}

/** Throws unless a pack may be written to a folder: it is missing, empty, or holds a pack that a build made. */
export async function checkPackFolder(folder: string): Promise<void> {
  const entries = await readdir(folder).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT') return [];
    throw new LahjaError('bad-data', `Expected a folder for the pack, but ${folder} is not one: ${cause.message}`, {
      cause,
    });
  });
  if (entries.every((entry) => entry.startsWith(STAGING)) || (await filesOf(folder)) !== undefined) return;
  throw new LahjaError(
    'bad-data',
    `${folder} is not a pack that a build made, and has other files, so it is left as it is. Name a new or empty folder.`,
  );
}

/**
 * Writes a pack to a folder. Whenever this stops, the folder holds the earlier pack or the new one, whole: `pack.json`
 * changes in one step, and never names a file that is being written. Files that are no part of the pack stay.
 */
export async function writePack({ manifest, sections }: Pack, folder: string): Promise<void> {
  await checkPackFolder(folder);
  const earlier = (await filesOf(folder)) ?? [];
  const binary = Object.keys(sections).filter((name) => !name.startsWith('tables/'));
  const files = Object.fromEntries(binary.map((name) => [name, `${name.split('.')[0]}.bin`]));
  const contents = new Map<string, Uint8Array>();
  for (const name of Object.keys(sections))
    contents.set(join(files[name] ?? name), await readSection({ manifest, sections }, name));

  await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(join(folder, STAGING));
  const publish = async (target: string, root?: string): Promise<void> => {
    for (const [file, bytes] of contents) await writeDurably(join(target, file), bytes);
    const { declares, ...rest } = manifest;
    await writeDurably(join(staging, 'pack.json'), `${JSON.stringify({ ...rest, root, files, declares }, null, 2)}\n`);
    await rename(join(staging, 'pack.json'), join(folder, 'pack.json'));
  };
  await publish(staging, `${basename(staging)}/`).catch(async (error) => {
    await rm(staging, { recursive: true, force: true });
    throw error;
  });
  await publish(folder);

  const leftovers = (await readdir(folder)).filter((entry) => entry.startsWith(STAGING));
  for (const stale of [...leftovers, ...earlier.filter((file) => !contents.has(file))]) {
    await rm(join(folder, stale), { recursive: true, force: true });
  }
}
