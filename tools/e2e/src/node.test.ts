import { app, tool } from './projects';
import { run } from './run';
import { SUMMARY, TEXT } from './sample';

describe('installed from the tarballs', () => {
  test.each(['import.mjs', 'require.cjs'])('%s runs, and prints no warning', (script) => {
    expect(run(app(), ['node', `node/${script}`])).toEqual({ stdout: expect.stringMatching(SUMMARY), stderr: '' });
  });

  test('the command runs, with workers too', () => {
    const lahja = (...args: string[]): string => run(app(), [tool('lahja'), ...args], { input: `${TEXT}\n` }).stdout;
    expect(JSON.parse(lahja('disambiguate', '--workers', '2')).tokens[0].key).toBe('حب');
    expect(lahja('translate')).toMatch(/^لا يحبها/);
  });

  test('nothing needs to be writable', () => {
    // Unlike file modes, Node's permissions bind root too.
    const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
    expect(run(app(), ['node', flag, '--allow-fs-read=*', 'node/import.mjs']).stdout).toMatch(SUMMARY);
  });

  test('strict TypeScript accepts the types, in ES modules and CommonJS', () => {
    expect(run(app('typescript'), [tool('tsc')]).stdout).toBe('');
  });

  test("a user's jest needs no settings, and exits by itself", () => {
    const { stderr } = run(app('jest'), [tool('jest')], { seconds: 180 });
    expect(stderr).toMatch(/Tests: +(\d+) passed, \1 total/);
    expect(stderr).not.toMatch(/did not exit|Warning/);
  });
});
