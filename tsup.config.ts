import { existsSync, rmSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { gzipData } from './tsup.gzip-data';

/** Every package builds with this file, from its own folder, and gets the entry points whose sources it has. */
function present(entries: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(entries).filter(([, source]) => existsSync(source)));
}

const library = present({ index: 'src/index.ts', node: 'src/node.ts' });
const platforms = present({
  'onnx-runtime.browser': 'src/onnx-runtime.browser.ts',
  'onnx-runtime.node': 'src/onnx-runtime.node.ts',
  'read-bytes.browser': 'src/read-bytes.browser.ts',
  'read-bytes.node': 'src/read-bytes.node.ts',
});
const command = present({ cli: 'src/cli/main.ts' });

const shared: Options = {
  // It has no `paths`, so other packages stay imports and are not bundled from their sources.
  tsconfig: '../../tsconfig.build.json',
  target: 'es2022',
  external: ['#onnx-runtime', '#read-bytes'],
  removeNodeProtocol: false,
};

const packForBrowsers: Options = {
  ...shared,
  format: 'esm',
  entry: { 'index.browser': 'src/index.ts' },
  esbuildPlugins: [gzipData],
};

// The builds run at once, so `clean` in one would delete another's output.
rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  { ...shared, format: 'esm', entry: { ...library, ...platforms, ...command } },
  {
    ...shared,
    format: 'cjs',
    entry: { ...library, ...platforms },
    inject: ['../../tsup.import-meta.js'],
    // Jest refuses import() without a flag, so lazy imports become lazy requires.
    esbuildOptions: (options) => void (options.supported = { 'dynamic-import': false }),
  },
  {
    ...shared,
    format: ['esm', 'cjs'],
    entry: library,
    // `npm run typecheck` checks the types, once for all packages.
    dts: {
      only: true,
      compilerOptions: {
        noCheck: true,
        paths: { '#onnx-runtime': ['./src/onnx-runtime.node.ts'], '#read-bytes': ['./src/read-bytes.node.ts'] },
      },
    },
  },
  ...(existsSync('pack.json') ? [packForBrowsers] : []),
]);
