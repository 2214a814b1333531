import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Options } from 'tsup';

/**
 * Writes a gzipped copy of each data file that a pack points at, and points at the copy. A lexicon shrinks to a fifth,
 * and most servers send an unknown type of file as it is. Node keeps the plain files, which open sooner.
 */
export const gzipData: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'gzip-data',
  setup(build) {
    build.onLoad({ filter: /index\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(/'\.\.\/data\/([\w.-]+)'/g, (_, file: string) => {
        mkdirSync('dist', { recursive: true });
        writeFileSync(`dist/${file}.gz`, gzipSync(readFileSync(`data/${file}`)));
        return `'./${file}.gz'`;
      }),
    }));
  },
};
