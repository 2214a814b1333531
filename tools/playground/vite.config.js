import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import tsconfig from '../../tsconfig.json' with { type: 'json' };

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// Vite only warns of a missing asset.
if (!existsSync(inRepository('packages/pack-msa/data/lexicon.bin'))) {
  throw new Error('Expected compiled packs in packages/pack-*/data. Run "npm run build" first.');
}

export default defineConfig({
  // The built page works in any folder of any static server.
  base: './',
  appType: 'mpa',
  build: { reportCompressedSize: false, rolldownOptions: { checks: { pluginTimings: false } } },
  worker: { format: 'es' },
  resolve: {
    // The packages come from their sources, with the browser's side of each conditional import.
    alias: Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
      find: new RegExp(`^${name.replace('*', '([^/]+)')}$`),
      replacement: inRepository(path.replace('.node.ts', '.browser.ts')).replace('*', '$$1'),
    })),
  },
});
