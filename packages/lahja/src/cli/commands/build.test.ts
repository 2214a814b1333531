import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'lahja-tutorial-'));
afterAll(() => rmSync(scratch, { recursive: true }));
beforeAll(() => {
  cpSync('fixtures/tutorial', scratch, { recursive: true });
  mkdirSync(join(scratch, 'bin'));
  const main = `--import "${resolve('node_modules/tsx/dist/loader.mjs')}" "${resolve('packages/lahja/src/cli/main.ts')}"`;
  writeFileSync(join(scratch, 'bin/lahja'), `#!/bin/sh\nexec "${process.execPath}" ${main} "$@"\n`, { mode: 0o755 });
});

function shell(command: string): { status: number | null; stdout: string; stderr: string } {
  const PATH = join(scratch, 'bin') + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, TSX_TSCONFIG_PATH: resolve('tsconfig.json') };
  return spawnSync('bash', ['-e', '-o', 'pipefail', '-c', command], { cwd: scratch, env, encoding: 'utf8' });
}

/** Each block of commands in the tutorial, with the block of output that follows it, if one does. */
const STEPS = [
  ...readFileSync('docs/build-a-dialect.md', 'utf8').matchAll(/```sh\n([^`]*)\n```(?:\n\n```text\n([^`]*)```)?/g),
];

const words = (text: string): string =>
  text
    .trim()
    .replace(/[ \t]+/g, ' ')
    .replace(/ $/gm, '');

test.each(STEPS.map(([, commands, output = '']) => [commands, output]))('the tutorial runs %s', (commands, output) => {
  const { status, stdout, stderr } = shell(commands);
  expect([status, status === 0 ? '' : stderr]).toEqual([0, '']);
  expect(words(stdout)).toContain(words(output));
});

test('a bad row stops a build with its line, and leaves the earlier pack as it was', () => {
  const before = readFileSync(join(scratch, 'sudanese/lexicon.bin'));
  writeFileSync(join(scratch, 'bad.tsv'), 'word\tlemma\tpos\nكتب\tكَتَب\tverbb\n');
  const { status, stderr } = shell('lahja build bad.tsv --out sudanese');
  expect([status, stderr]).toEqual([1, expect.stringContaining('bad.tsv:2: "verbb" is not a part of speech')]);
  expect(readFileSync(join(scratch, 'sudanese/lexicon.bin'))).toEqual(before);
});

test('a pack finds a base of your own again after both have moved', () => {
  const { stdout } = shell(`
    lahja build held-out.tsv --base sudanese --out upper
    mkdir moved && mv sudanese upper moved
    echo الركشات | lahja disambiguate --pack moved/upper`);
  expect(JSON.parse(stdout).tokens).toMatchObject([{ lemma: 'رَكْشَة', source: 'lexicon' }]);
});
