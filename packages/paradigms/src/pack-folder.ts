import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkManifest, LahjaError, misfitOf, toTableFile, type Shape, type TableFile } from '@lahja/core';
import type { PackSource, SourceManifest } from './compile/compile';

const MANIFEST_SHAPE: Shape = { 'tables?': { '*': ['String'] } };

async function readManifest(folder: string): Promise<SourceManifest> {
  const file = join(folder, 'pack.json');
  let manifest: unknown;
  try {
    manifest = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (cause) {
    throw new LahjaError('bad-pack', `${file} is missing or is not JSON: ${(cause as Error).message}`, { cause });
  }
  checkManifest(manifest, folder);
  const misfit = misfitOf(manifest, MANIFEST_SHAPE);
  if (misfit !== undefined) throw new LahjaError('bad-pack', `${file}: ${misfit}. Correct it.`);
  return manifest as SourceManifest;
}

/** Reads a pack folder's `pack.json` and the tables that it lists. `folderOf` finds a base pack by its name. */
export async function readPackSource(
  folder: string,
  folderOf: (base: string) => string,
): Promise<PackSource & { manifest: SourceManifest }> {
  const manifest = await readManifest(folder);
  const { tables: listed = {}, declares } = manifest;
  const read = async (reference: string): Promise<TableFile> => {
    const [file, base] = reference.split(':').reverse();
    const name = join(base === undefined ? folder : folderOf(base), 'tables', file);
    const bytes = await readFile(name).catch((cause: unknown) => {
      throw new LahjaError('bad-pack', `Pack "${manifest.name}" lists ${name}, which cannot be read.`, { cause });
    });
    return toTableFile(name, bytes);
  };
  const tables = Object.entries(listed).map(async ([kind, files]) => [kind, await Promise.all(files.map(read))]);
  return { manifest, tables: Object.fromEntries(await Promise.all(tables)), declares };
}
