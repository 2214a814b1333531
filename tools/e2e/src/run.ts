import { spawnSync } from 'node:child_process';

/** What `npm run` and jest put in the environment, which would point a user's tools back at this checkout. */
const INHERITED =
  /^(npm_(package|lifecycle|command|config_(local_prefix|workspace|allow_scripts))|INIT_CWD|JEST_|NODE_(ENV|OPTIONS|PATH))/;

export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
};

export interface RunOptions {
  input?: string;
  env?: NodeJS.ProcessEnv;
  seconds?: number;
}

/** Runs a program to its end, and throws with all that it printed unless it succeeds. */
export function run(
  cwd: string,
  [program, ...args]: string[],
  { input, env, seconds = 900 }: RunOptions = {},
): { stdout: string; stderr: string } {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input,
    env: { ...USER_ENV, ...env },
    encoding: 'utf8',
    timeout: seconds * 1000,
    maxBuffer: 2 ** 26,
  });
  if (status === 0) return { stdout, stderr };
  throw new Error(`${program} ${args.join(' ')} failed in ${cwd}: ${error?.message ?? status}\n${stdout}\n${stderr}`);
}
