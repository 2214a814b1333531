import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LahjaError } from '@lahja/core';
import type { Corpus } from '@lahja/paradigms';
import { checkPackFolder, writePack } from '@lahja/paradigms/node';
import { buildPack, rebuildPack, type BuildOptions, type BuildProgress } from '../../build';
import type { FolderManifest, UserPack } from '../../open-pack';
import { DIALECTS } from '../../shipped';
import type { Command, Flag, FlagValues } from '../command';
import { CORPUS_FLAGS, readCorpora } from '../corpus-files';
import { folderName, outFolder, PACK_OUTPUT_FLAGS, packName } from '../pack-output';

/** The flags that say how to build a pack. */
export const BUILD_FLAGS: Record<string, Flag> = {
  base: { value: 'DIALECT_OR_PACK', repeats: true, help: 'a dialect or a pack to layer on; repeat it, nearest first' },
  'no-completion': { help: "only look up the corpus's words" },
};

export function buildOptionsOf(flags: FlagValues): BuildOptions {
  return { bases: flags.base as string[] | undefined, completion: flags['no-completion'] !== true };
}

/** Writes a line of progress. */
type Say = (message: string) => void;

/** Records where the bases that Lahja does not ship lie, as seen from the pack's folder. */
function withBaseFolders(pack: UserPack, out: string): UserPack {
  const folders = (pack.ownBases ?? []).map(({ manifest, location }) => {
    if (location!.protocol !== 'file:') return [manifest.name, location!.href];
    const path = relative(out, fileURLToPath(location!.href));
    if (path === '')
      throw new LahjaError('bad-option', `${out} is a base of the new pack. Name another folder with --out.`);
    return [manifest.name, path.split(sep).map(encodeURIComponent).join('/')];
  });
  const manifest: FolderManifest = {
    ...pack.manifest,
    baseFolders: folders.length > 0 ? Object.fromEntries(folders) : undefined,
  };
  return { ...pack, manifest };
}

async function rebuild(folder: string, flags: FlagValues, say: Say): Promise<UserPack> {
  const misplaced = Object.keys({ ...BUILD_FLAGS, ...CORPUS_FLAGS }).find((flag) => flag in flags);
  if (misplaced !== undefined) {
    throw new LahjaError(
      'bad-option',
      `--${misplaced} needs a corpus, but ${folder} is a pack. Build from the corpus.`,
    );
  }
  say(`compiling the tables of ${folder}`);
  return rebuildPack(folder, flags.name as string | undefined);
}

async function fromCorpora(corpora: Corpus[], out: string, flags: FlagValues, say: Say): Promise<UserPack> {
  const words = corpora.reduce((sum, { sentences, entries }) => sum + sentences.flat().length + entries.length, 0);
  say(`read ${words.toLocaleString('en')} words`);
  const bases = (flags.base ?? []) as string[];
  const name = packName(flags, out, bases.length > 0 ? [...DIALECTS, ...bases.map(folderName)] : []);
  const onProgress = ({ step, done, total }: BuildProgress): void =>
    say(done === undefined ? step : `${step}: ${done + 1} of ${total}`);
  return buildPack(corpora, { ...buildOptionsOf(flags), name, onProgress });
}

export const build: Command = {
  operands: 'CORPUS… --out DIR, or PACK to compile its edited tables',
  flags: {
    ...PACK_OUTPUT_FLAGS,
    ...BUILD_FLAGS,
    ...CORPUS_FLAGS,
  },
  async run(flags, files, { stderr }) {
    const started = performance.now();
    const say: Say = (message) =>
      void stderr.write(`[${((performance.now() - started) / 1000).toFixed(1).padStart(5)} s] ${message}\n`);
    const isPack = files.length === 1 && existsSync(join(files[0], 'pack.json'));
    const out = outFolder(flags, isPack ? files[0] : '');
    await checkPackFolder(out);
    const pack = isPack
      ? await rebuild(files[0], flags, say)
      : await fromCorpora(await readCorpora(files, flags, stderr), out, flags, say);
    await writePack(withBaseFolders(pack, out), out);
    say(`wrote the pack "${pack.manifest.name}". Use it with --pack ${out}`);
  },
};
