import type { Inputs, TextName } from './inputs';
import { timeCommand } from './interfaces/command';
import { timeLibrary } from './interfaces/library';
import { timePeer, type PeerJob } from './interfaces/peer';
import type { Job } from './jobs';
import { cell, count, printHead, printRow } from './markdown';
import { medianOf, type Measurement } from './processes';

interface Goal extends Partial<Job['options']> {
  name: string;
  feature: Job['feature'];
  time?: (job: Job) => Promise<Measurement>;
  /** The job of CAMeL Tools to compare with, and how many times as fast Lahja should be. */
  peer?: PeerJob;
  times?: number;
  /** With no peer, the most that a sentence should take. */
  milliseconds?: number;
}

// prettier-ignore
const GOALS: Goal[] = [
  { name: 'analyzer, distinct words, `msa`', feature: 'analyzer', dialect: 'msa', peer: 'analyze', times: 40 },
  { name: 'analyzer, distinct words, `egy`', feature: 'analyzer', dialect: 'egy', peer: 'analyze', times: 40 },
  { name: '`analyze`, which also ranks, distinct words', feature: 'analyze', peer: 'analyze' },
  { name: '`disambiguate`, `fast`', feature: 'disambiguate', peer: 'disambiguate', times: 12 },
  { name: 'the command, JSON Lines, `fast`', feature: 'disambiguate', time: timeCommand, peer: 'disambiguate', times: 8 },
  { name: '`disambiguate`, `neural`, native', feature: 'disambiguate', model: 'neural', peer: 'disambiguate', times: 2.5 },
  { name: 'one sentence, warm, `neural`', feature: 'disambiguate', model: 'neural', milliseconds: 2 },
  { name: 'import to first result, `fast`', feature: 'load', peer: 'load', times: 10 },
  { name: 'import to first result, `neural`', feature: 'load', model: 'neural', peer: 'load', times: 4 },
];

const PEER_INPUTS: Record<PeerJob, TextName> = { load: 'sentences', analyze: 'distinct', disambiguate: 'text' };

function verdictOf({ times, milliseconds }: Goal, { seconds }: Measurement, ratio?: number): string {
  const met = (is: boolean): string => (is ? 'met' : 'missed');
  if (milliseconds !== undefined) return `under ${milliseconds} ms: ${met(seconds * 1000 < milliseconds)}`;
  return times === undefined || ratio === undefined ? '' : `${times}: ${met(ratio >= times)}`;
}

/** Prints the table of the goals whose names match. `alone` leaves out CAMeL Tools, which takes most of the time. */
export async function printGoals(inputs: Inputs, only: RegExp, alone: boolean): Promise<void> {
  const [text, distinct] = [inputs.text('text').words, inputs.text('distinct').words].map(count);
  printHead(
    `The text has ${text} words, ${distinct} of them distinct. A cell has words a second or a time, then peak megabytes.`,
    ['job', 'Lahja', 'CAMeL Tools', 'times as fast', 'goal'],
  );
  const peers = new Map<PeerJob | undefined, Measurement>();
  for (const goal of GOALS.filter(({ name }) => only.test(name))) {
    const { feature, dialect = 'auto', model = 'fast', time = timeLibrary, peer } = goal;
    const name = peer === undefined ? 'sentences' : PEER_INPUTS[peer];
    const { path, words } = inputs.text(name);
    const runs = feature === 'load' ? 5 : 1;
    const job = { feature, options: { dialect, model }, input: path, latency: peer === undefined };
    const ours = await medianOf(runs, () => time(job));
    if (peer !== undefined && !alone && !peers.has(peer)) {
      peers.set(peer, await medianOf(runs, () => timePeer(peer, path, inputs)));
    }
    const theirs = peers.get(peer);
    const ratio = theirs && theirs.seconds / ours.seconds;
    const cells = [ours, theirs].map((it) => (it ? cell(it, name === 'sentences' ? undefined : words) : ''));
    printRow([goal.name, ...cells, ratio?.toFixed(1) ?? '', verdictOf(goal, ours, ratio)]);
  }
}
