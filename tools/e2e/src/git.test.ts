import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../release/src/packages';
import { install, scratch } from './projects';
import { run } from './run';
import { SUMMARY, TEXT } from './sample';

/** A repository of the working tree, so that changes are tested before they are committed. */
function snapshot(): string {
  const repository = scratch('lahja.git');
  rmSync(repository, { recursive: true, force: true });
  run(ROOT, ['git', 'init', '--bare', repository]);
  const author = ['-c', 'user.name=Lahja', '-c', 'user.email=lahja@example.com', '-c', 'commit.gpgsign=false'];
  const git = ['git', ...author, '--git-dir', repository, '--work-tree', ROOT];
  run(ROOT, [...git, 'add', '--all']);
  run(ROOT, [...git, 'commit', '--quiet', '--message', 'Snapshot']);
  return pathToFileURL(repository).href;
}

test('installs from a git URL', () => {
  // npm builds its own clone. With the checkout's cache, that does not repeat the build of the same sources.
  const env = { TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(ROOT, '.turbo/cache') };
  const project = install('git', [`lahja@git+${snapshot()}`], env);
  expect(run(project, ['node', 'node/import.mjs']).stdout).toMatch(SUMMARY);
  expect(run(project, ['node', 'node/require.cjs']).stdout).toMatch(SUMMARY);
  expect(run(project, ['node_modules/.bin/lahja', 'translate'], { input: TEXT }).stdout).toMatch(/^لا يحبها/);
});
