import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { BASE, latencyOf, linesOf, timed, type Job } from '../jobs';
import { COMMAND } from '../paths';
import { NODE, start, type Measurement } from '../processes';

function argumentsOf({ feature, options, input }: Job, workers: string): string[] {
  if (feature === 'build') return ['build', input, '--base', BASE, '--out', `${input}.pack`];
  const flags = ['--dialect', options.dialect, '--model', options.model];
  if (feature === 'load') return ['disambiguate', ...flags, '--text', linesOf(readFileSync(input, 'utf8'))[0]];
  return [feature, ...flags, '--workers', workers];
}

/** Keeps the command open, and times each line from writing it to reading its answer. */
async function converse(command: string[], input: string): Promise<Measurement> {
  const { child, ended } = start(command, 'pipe');
  const answers = createInterface({ input: child.stdout! })[Symbol.asyncIterator]();
  const talk = latencyOf(linesOf(readFileSync(input, 'utf8')), (line) => {
    child.stdin!.write(`${line}\n`);
    return answers.next();
  });
  const [seconds, megabytes] = await Promise.all([talk.finally(() => child.stdin!.end()), ended]);
  return { seconds, megabytes };
}

/** Times the command from start to exit, with its output thrown away. */
export async function timeCommand(job: Job, workers = '1'): Promise<Measurement> {
  const command = [...NODE, COMMAND, ...argumentsOf(job, workers)];
  if (job.latency) return converse(command, job.input);
  if (job.feature !== 'build' && job.feature !== 'load') command.push(job.input);
  let megabytes: number | undefined;
  const seconds = await timed(async () => (megabytes = await start(command, 'ignore').ended));
  return { seconds, megabytes };
}
