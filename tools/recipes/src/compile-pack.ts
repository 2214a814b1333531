// Compiles shipped packs: the one in the working folder, or those named, in order. A pack's bases come first.
// With --transfer, only their translation tables, which is quick.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { Lexicon, writeLexicon } from '@lahja/core';
import { compileLexicon } from '@lahja/paradigms';
import { readPackSource } from '@lahja/paradigms/node';
import { packFolder } from './folders';
import { compileTransfer } from './transfer/section';

async function compilePack(name: string): Promise<void> {
  const lexiconFile = (pack: string): string => join(packFolder(pack), 'data', 'lexicon.bin');
  const source = await readPackSource(packFolder(name), packFolder);
  const bases = await Promise.all(
    source.manifest.bases.map(async (base) => new Lexicon(base, await readFile(lexiconFile(base)))),
  );
  const tables = compileLexicon(source, bases);
  const bytes = writeLexicon(tables);
  await mkdir(join(packFolder(name), 'data'), { recursive: true });
  await writeFile(lexiconFile(name), bytes);
  const { lexemes, prefixes, suffixes } = tables;
  console.error(
    `${name}: ${lexemes.length} lexemes, ${prefixes.length} prefixes, ${suffixes.length} suffixes, ${bytes.length} bytes`,
  );
}

const { values, positionals } = parseArgs({ options: { transfer: { type: 'boolean' } }, allowPositionals: true });
for (const name of positionals.length > 0 ? positionals : [basename(process.cwd()).replace('pack-', '')]) {
  if (!values.transfer) await compilePack(name);
  await compileTransfer(name);
}
