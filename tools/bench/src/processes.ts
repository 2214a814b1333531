import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export interface Measurement {
  seconds: number;
  /** The peak resident memory of the process that did the work. */
  megabytes?: number;
}

export interface Run {
  child: ChildProcess;
  /** Its peak memory, once it has ended well. */
  ended: Promise<number>;
}

/** Makes Node end its standard error with its peak memory in kilobytes, as peer.py does. */
const REPORT_MEMORY = "process.on('exit', () => process.stderr.write(' ' + process.resourceUsage().maxRSS))";

export const NODE: string[] = [process.execPath, '--import', `data:text/javascript,${REPORT_MEMORY}`];

/** Keeps this process and all that it starts, compilers and garbage collectors too, on some cores. It needs `taskset`. */
export function pinTo(cores: string): boolean {
  return spawnSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores, String(process.pid)]).status === 0;
}

export function start(command: string[], output: 'pipe' | 'ignore', env: NodeJS.ProcessEnv = {}): Run {
  // Linux counts the size of a parent in its child's peak, so a small shell stands between them.
  const child = spawn('sh', ['-c', '"$@"; exit $?', 'sh', ...command], {
    env: { ...process.env, ...env },
    stdio: ['pipe', output, 'pipe'],
  });
  const ended = Promise.all([text(child.stderr!), once(child, 'close')]).then(([messages, [code]]) => {
    if (code !== 0) throw new Error(`${command.join(' ')} failed:\n${messages}`);
    return Number(/\d+(?=\s*$)/.exec(messages)) / 1024;
  });
  return { child, ended };
}

/** Runs a program that times itself and prints the seconds. */
export async function selfTimed(command: string[], env?: NodeJS.ProcessEnv): Promise<Measurement> {
  const { child, ended } = start(command, 'pipe', env);
  const [seconds, megabytes] = await Promise.all([text(child.stdout!), ended]);
  return { seconds: Number(seconds), megabytes };
}

/** The run with the median time, for jobs so short that one run says little. */
export async function medianOf(runs: number, measure: () => Promise<Measurement>): Promise<Measurement> {
  const all: Measurement[] = [];
  while (all.length < runs) all.push(await measure());
  return all.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}
