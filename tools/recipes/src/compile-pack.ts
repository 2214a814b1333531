// Compiles shipped packs: the one in the working folder, or those named, in order. A pack's bases come first.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Lexicon, writeLexicon } from '@lahja/core';
import { compileLexicon } from '@lahja/paradigms';
import { readPackSource } from '@lahja/paradigms/node';
import { packFolder } from './folders';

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

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : [basename(process.cwd()).replace('pack-', '')]) await compilePack(name);
