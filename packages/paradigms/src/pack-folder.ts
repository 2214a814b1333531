import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkManifest, LahjaError } from '@lahja/core';
import type { PackSource, SourceManifest } from './compile/compile';
import type { TableFile } from './tables/rows';

/** Reads a pack folder's `pack.json` and the tables that it lists. `folderOf` finds a base pack by its name. */
export async function readPackSource(
  folder: string,
  folderOf: (base: string) => string,
): Promise<PackSource & { manifest: SourceManifest }> {
  const manifest: unknown = JSON.parse(await readFile(join(folder, 'pack.json'), 'utf8'));
  checkManifest(manifest, folder);
  const { tables: listed = {}, declares } = manifest as SourceManifest;
  const read = async (reference: string): Promise<TableFile> => {
    const [file, base] = reference.split(':').reverse();
    const name = join(base === undefined ? folder : folderOf(base), 'tables', file);
    try {
      return { name, text: await readFile(name, 'utf8') };
    } catch (cause) {
      throw new LahjaError('bad-pack', `Pack "${manifest.name}" lists ${name}, which cannot be read.`, { cause });
    }
  };
  const tables = Object.entries(listed).map(async ([kind, files]) => [kind, await Promise.all(files.map(read))]);
  return { manifest: manifest as SourceManifest, tables: Object.fromEntries(await Promise.all(tables)), declares };
}
