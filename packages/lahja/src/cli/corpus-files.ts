import { readFile } from 'node:fs/promises';
import { LahjaError } from '@lahja/core';
import { mergeDeclarations, readCorpus, type Corpus, type CorpusOptions } from '@lahja/paradigms';
import type { Flag, FlagValues, Host } from './command';

/** The flags that say how to read a corpus. */
export const CORPUS_FLAGS: Record<string, Flag> = {
  columns: { value: 'MAP', repeats: true, help: 'your own headers, as Token=word,Base=lemma, or a file of such pairs' },
  tags: { value: 'MAP', repeats: true, help: 'your own tags, as "N=noun,PAST=verb asp:p", or a file of such pairs' },
  declare: { value: 'TAGS', repeats: true, help: 'tags to add to ours, as pos:ideophone,prc1:ka_prog' },
  encoding: { value: 'LABEL', help: 'the encoding of the corpus (default: utf-8)' },
};

async function bytesOf(file: string): Promise<Buffer> {
  try {
    return await readFile(file);
  } catch (error) {
    throw new LahjaError('bad-data', `Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  }
}

/** The pairs that a flag gives, or those in the file that it names, one a line. */
async function pairsOf(flag: string, value: string): Promise<string[][]> {
  const inline = value.includes('=');
  const text = inline ? value : await readFile(value, 'utf8').catch(() => value);
  const items = text.split(inline ? ',' : '\n').map((item) => item.trim());
  return items
    .filter((item) => item !== '' && (inline || !item.startsWith('#')))
    .map((item) => {
      const pair = /^([^\t]+)\t(.*)$/.exec(item) ?? /^(.+)=(.*)$/.exec(item) ?? /^(.+?)[,;](.*)$/.exec(item);
      if (pair !== null) return [pair[1].trim(), pair[2].trim()];
      throw new LahjaError('bad-option', `Expected YOURS=OURS, or a file of such pairs, for --${flag}, got "${item}".`);
    });
}

async function mappingOf(flags: FlagValues, flag: string): Promise<Record<string, string>> {
  const values = [(flags[flag] ?? []) as string | string[]].flat();
  return Object.fromEntries((await Promise.all(values.map((value) => pairsOf(flag, value)))).flat());
}

function declarationsOf({ declare }: FlagValues): CorpusOptions['declares'] {
  if (declare === undefined) return undefined;
  const tags = (declare as string[]).flatMap((list) => list.trim().split(/[\s,]+/));
  return mergeDeclarations(
    tags.map((tag) => {
      const [, name, value] = /^([a-z][a-z\d_]*):([^:]+)$/.exec(tag) ?? [];
      if (name !== undefined) return { [name]: [value] };
      throw new LahjaError('bad-option', `Expected a tag such as pos:ideophone or rat:r for --declare, got "${tag}".`);
    }),
  );
}

/** Reads each file with `read`, under the options that the flags give. */
export async function readEach<Result>(
  files: readonly string[],
  flags: FlagValues,
  read: (name: string, bytes: Uint8Array, options: CorpusOptions) => Promise<Result>,
): Promise<Result[]> {
  if (files.length === 0) throw new LahjaError('bad-option', 'Expected a corpus file, such as words.tsv.');
  const options: CorpusOptions = {
    columns: await mappingOf(flags, 'columns'),
    tags: await mappingOf(flags, 'tags'),
    declares: declarationsOf(flags),
    encoding: flags.encoding as string | undefined,
  };
  const results: Result[] = [];
  for (const file of files) results.push(await read(file, await bytesOf(file), options));
  return results;
}

/** What was left out of a corpus, a line for each kind of thing. */
export function omissionsOf({
  name,
  ignoredColumns,
  skipped = [],
}: Pick<Corpus, 'name' | 'ignoredColumns' | 'skipped'>): string[] {
  const columns = `${name}: ignored the columns ${ignoredColumns.join(', ')}. To use one, name it with --columns.`;
  const rows = `${name}: skipped ${skipped.length} of its rows as residue (@@L…), the first at ${skipped[0]}.`;
  return [...(ignoredColumns.length > 0 ? [columns] : []), ...(skipped.length > 0 ? [rows] : [])];
}

/** Reads corpora, stops at the first bad row, and says on standard error what it left out. */
export async function readCorpora(
  files: readonly string[],
  flags: FlagValues,
  stderr: Host['stderr'],
): Promise<Corpus[]> {
  const corpora = await readEach(files, flags, readCorpus);
  for (const omission of corpora.flatMap(omissionsOf)) stderr.write(`${omission}\n`);
  return corpora;
}
