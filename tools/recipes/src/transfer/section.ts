import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Pack, TableFile } from '@lahja/core';
import { readPackSource } from '@lahja/paradigms/node';
import { readTables, writeTransferSection } from '@lahja/transfer';
import { packFolder } from '../folders';

/** One of a pack's tables, by its path under `tables`. */
export async function readTable(pack: string, path: string): Promise<TableFile> {
  return { name: `pack-${pack}/tables/${path}`, text: await readFile(join(packFolder(pack), 'tables', path), 'utf8') };
}

/** The translation tables that a pack's manifest lists. */
export async function transferTables(pack: string): Promise<TableFile[]> {
  const manifest = JSON.parse(await readFile(join(packFolder(pack), 'pack.json'), 'utf8')) as { transfer?: string[] };
  return Promise.all((manifest.transfer ?? []).map((path) => readTable(pack, path)));
}

/** A shipped pack with other translation tables. */
export async function packWith(name: string, tables: readonly TableFile[]): Promise<Pack> {
  const { manifest } = await readPackSource(packFolder(name), packFolder);
  const lexicon = pathToFileURL(join(packFolder(name), 'data', 'lexicon.bin'));
  return { manifest, sections: { lexicon, transfer: writeTransferSection(tables) } };
}

/** Checks a pack's translation tables, and writes its `transfer` section. */
export async function compileTransfer(pack: string): Promise<void> {
  const files = await transferTables(pack);
  if (files.length === 0) return;
  readTables(files);
  await mkdir(join(packFolder(pack), 'data'), { recursive: true });
  await writeFile(join(packFolder(pack), 'data', 'transfer.bin'), writeTransferSection(files));
}
