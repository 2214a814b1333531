import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { install, tarballs } from './projects';
import { run } from './run';

test('the engine and one dialect install with no network, no other package and under 40 MB', () => {
  const project = install('engine', [
    '--offline',
    ...tarballs('core', 'tagger', 'engine', 'pack-egy', 'pack-msa', 'models'),
  ]);
  expect(run(project, ['node', 'node/engine.mjs']).stdout).toBe('حب\n');

  const modules = join(project, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['@lahja']);
  const files = readdirSync(modules, { recursive: true, encoding: 'utf8' });
  const megabytes = files.reduce((sum, file) => sum + statSync(join(modules, file)).size, 0) / 1e6;
  process.stderr.write(`The engine and one dialect take ${megabytes.toFixed(1)} MB.\n`);
  expect(megabytes).toBeLessThan(40);
});
