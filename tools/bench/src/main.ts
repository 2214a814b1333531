// Times Lahja beside CAMeL Tools in one run, and prints a Markdown table.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { writeInputs, type Inputs } from './inputs';
import { PINNED, preparePeer, timeCommand, timeLibrary, type Measurement } from './processes';

const { values } = parseArgs({
  options: {
    data: { type: 'string', default: '../shared/data' },
    words: { type: 'string', default: '500000' },
    only: { type: 'string', default: '' },
  },
});

type PeerJob = 'load' | 'analyze' | 'disambiguate';
type Case = [name: string, input: keyof Inputs, peer: PeerJob | undefined, measure: (input: string) => Measurement];

const PEER_INPUTS: Record<PeerJob, keyof Inputs> = { load: 'sentence', analyze: 'distinct', disambiguate: 'text' };

function library(job: string, dialect: string, model = 'fast'): Case[3] {
  return (input) => timeLibrary(job, input, { dialect, model });
}

const CASES: Case[] = [
  ['import to first result, `fast`, `egy`', 'sentence', 'load', library('load', 'egy')],
  ['import to first result, `fast`, `auto`', 'sentence', 'load', library('load', 'auto')],
  ['import to first result, `neural`, `auto`', 'sentence', 'load', library('load', 'auto', 'neural')],
  ['one sentence, warm, `fast`', 'sentence', undefined, library('sentence', 'auto')],
  ['one sentence, warm, `neural`', 'sentence', undefined, library('sentence', 'auto', 'neural')],
  ['analyzer, distinct words, `msa`', 'distinct', 'analyze', library('analyzer', 'msa')],
  ['analyzer, distinct words, `egy`', 'distinct', 'analyze', library('analyzer', 'egy')],
  ['`analyze`, which also ranks, distinct words, `egy`', 'distinct', 'analyze', library('analyze', 'egy')],
  ['`disambiguate`, `fast`, `egy`', 'text', 'disambiguate', library('disambiguate', 'egy')],
  ['`disambiguate`, `fast`, `auto`', 'text', 'disambiguate', library('disambiguate', 'auto')],
  ['`disambiguate`, `neural`, `auto`', 'text', 'disambiguate', library('disambiguate', 'auto', 'neural')],
  [
    'the command, JSON Lines, `fast`, `auto`',
    'text',
    'disambiguate',
    (input) => timeCommand(['disambiguate', '--model', 'fast', input]),
  ],
  ['`tokenize`', 'text', undefined, library('tokenize', 'auto')],
  ['`segment`, `fast`, `auto`', 'text', undefined, library('segment', 'auto')],
  ['`normalize`, `fast`, `auto`', 'text', undefined, library('normalize', 'auto')],
  ['`translate`, `fast`, `auto`', 'text', undefined, library('translate', 'auto')],
];

// npm runs a workspace's script in its folder, and says where it was called from.
const data = resolve(process.env.INIT_CWD ?? '.', values.data);
const folder = mkdtempSync(join(tmpdir(), 'lahja-bench-'));
try {
  const inputs = writeInputs(data, folder, Number(values.words));
  const timePeer = preparePeer(data, folder);
  const peer = new Map<PeerJob, Measurement>();
  const print = (name: string, input: keyof Inputs, { seconds, megabytes }: Measurement, ratio?: number): void => {
    const rate = `${Math.round(inputs[input].words / seconds).toLocaleString('en')} words/s`;
    const speed = input === 'sentence' ? `${Number((seconds * 1000).toPrecision(3))} ms` : rate;
    console.log(`| ${name} | ${speed} | ${ratio?.toFixed(1) ?? ''} | ${megabytes?.toFixed(0) ?? ''} |`);
  };
  console.log(`${cpus()[0].model}, ${PINNED ? 'one core' : 'not pinned to a core'}, Node ${process.version}.`);
  console.log(`${inputs.text.words} words, ${inputs.distinct.words} distinct.\n`);
  console.log('| job | speed | times CAMeL Tools | peak MB |\n| --- | --- | --- | --- |');
  for (const [name, input, peerJob, measure] of CASES.filter(([name]) => new RegExp(values.only).test(name))) {
    if (peerJob !== undefined && !peer.has(peerJob)) {
      peer.set(peerJob, timePeer(peerJob, inputs[PEER_INPUTS[peerJob]].path));
      print(`CAMeL Tools: ${peerJob}`, PEER_INPUTS[peerJob], peer.get(peerJob)!);
    }
    const ours = measure(inputs[input].path);
    print(name, input, ours, peerJob && peer.get(peerJob)!.seconds / ours.seconds);
  }
} finally {
  rmSync(folder, { recursive: true });
}
