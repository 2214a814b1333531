import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { COMMAND, here, python } from './python';

export interface Measurement {
  seconds: number;
  megabytes?: number;
}

/** Where `taskset` exists, every job runs on one core, with its compiler and garbage collector. */
export const PINNED: boolean = spawnSync('taskset', ['-c', '0', 'true']).status === 0;

function run(command: string[], env: NodeJS.ProcessEnv = {}, output: 'pipe' | 'ignore' = 'pipe'): string {
  const [program, ...args] = PINNED ? ['taskset', '-c', '0', ...command] : command;
  return execFileSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    stdio: ['ignore', output, 'inherit'],
  });
}

export function timeLibrary(job: string, input: string, options: object): Measurement {
  return JSON.parse(run([process.execPath, here('job.js'), job, input, JSON.stringify(options)])) as Measurement;
}

/** Times the command from start to exit. */
export function timeCommand(args: string[]): Measurement {
  const start = performance.now();
  run([process.execPath, COMMAND, ...args], {}, 'ignore');
  return { seconds: (performance.now() - start) / 1000 };
}

/** Returns a function that times CAMeL Tools with its default MSA database. */
export function preparePeer(data: string, folder: string): (job: string, input: string) => Measurement {
  const database = join(folder, 'morphology.db');
  writeFileSync(database, gunzipSync(readFileSync(join(data, 'research/calima-msa-r13/morphology.db.gz'))));
  // Without a catalogue, importing CAMeL Tools downloads one.
  writeFileSync(join(folder, 'catalogue.json'), '{"version":"1.6.0","packages":{},"components":{}}');
  return (job, input) =>
    JSON.parse(run([python(), here('../peer.py'), database, job, input], { CAMELTOOLS_DATA: folder })) as Measurement;
}
