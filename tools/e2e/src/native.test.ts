import { cpSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest, ROOT } from '../../release/src/packages';
import { app, install, tarballs, tool } from './projects';
import { run } from './run';
import { SUMMARY } from './sample';

describe('with onnxruntime-node installed', () => {
  let project: string;
  let home: string;

  beforeAll(() => {
    const native = `onnxruntime-node@${readManifest(ROOT).peerDependencies!['onnxruntime-node']}`;
    // Its install script only downloads CUDA.
    project = install('native', ['--ignore-scripts', native, ...tarballs()]);
    mkdirSync((home = join(project, 'home')));
  });
  // Its telemetry would leave a device id there.
  afterEach(() => expect(readdirSync(home)).toEqual([]));

  test.each(['import.mjs', 'require.cjs'])('%s runs on it', (script) => {
    expect(run(project, ['node', `node/${script}`], { env: { HOME: home } }).stdout).toMatch(/^حب \| native$/m);
  });

  test('LAHJA_RUNTIME chooses WebAssembly', () => {
    expect(run(project, ['node', 'node/import.mjs'], { env: { LAHJA_RUNTIME: 'wasm' } }).stdout).toMatch(SUMMARY);
  });

  test("a user's jest runs on it", () => {
    cpSync(app('jest'), join(project, 'jest'), { recursive: true });
    const env = { HOME: home, EXPECTED_RUNTIME: 'native' };
    const { stderr } = run(join(project, 'jest'), [tool('jest'), '-t', 'neural'], { env, seconds: 180 });
    expect(stderr).toMatch(/1 passed/);
  });
});
