import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import type { Lahja } from '@lahja/engine';
import { answerInOrder, localAnswerer, type Answerer, type LineWriter } from './answerer';
import { BUCKWALTER_FLAG } from './buckwalter';
import type { Command, Flag, FlagValues, Host } from './command';
import { countFlag, DATA_FLAGS, dialectWithPack, loadFor, refuseAny } from './flags';
import { decoderFor, readBatches } from './lines';
import { writeToFile, writeToStream } from './output';
import { Progress } from './progress';
import { overRecords } from './records';
import { findSources, type Source } from './sources';
import { poolAnswerer } from './worker-pool';

const LINE_FLAGS: Record<string, Flag> = {
  text: { value: 'TEXT', repeats: true, help: 'read this, in place of files or standard input' },
  encoding: { value: 'LABEL', help: 'the encoding of the input (default: utf-8)' },
  buckwalter: BUCKWALTER_FLAG,
  pretokenized: { help: 'tokens are the whitespace-separated strings, a sentence a line' },
  field: { value: 'NAME', help: 'read JSON Lines with the text in this field, and keep the others' },
  into: { value: 'NAME', help: 'with --field, the field that gets the result (default: lahja)' },
  out: { value: 'FILE', help: 'write this file, whole or not at all; FILE.gz is zipped' },
  workers: { value: 'N', help: 'work on N threads, with the same output (default: 1)' },
};

/** Checks a command's own flags and fills in their defaults, before anything is loaded. */
type Settle = (flags: FlagValues, toTerminal: boolean) => FlagValues;

/** A command that treats each line of its input as a text, and streams. */
export function lineCommand(
  flags: Record<string, Flag>,
  writerFor: (lahja: Lahja, flags: FlagValues) => LineWriter | Promise<LineWriter>,
  settle: Settle = (given) => given,
): Command {
  const answerer = async (values: FlagValues): Promise<Answerer> => {
    const lahja = await loadFor(values);
    const writer = await writerFor(lahja, values);
    const { field, into } = values as Record<string, string | undefined>;
    return localAnswerer(
      field === undefined ? writer : overRecords(writer, field, into),
      lahja.dispose,
      lahja.info.model === 'neural',
    );
  };
  return {
    operands: '[FILE…]',
    flags: { ...flags, ...DATA_FLAGS, ...LINE_FLAGS },
    answerer,
    async run(given, files, host, command) {
      checkUsage(given, files);
      const out = given.out === '-' ? undefined : (given.out as string | undefined);
      const toTerminal = out === undefined && host.stdout.isTTY === true;
      const values = settle(given, toTerminal);
      const { encoding } = decoderFor(values.encoding as string | undefined);
      // Each thread has its own copy of the data, so those beyond the cores would only take memory.
      const workers = Math.min(countFlag(values, 'workers') ?? 1, Math.max(availableParallelism(), 2));
      const start = (): Promise<Answerer> =>
        workers > 1 ? poolAnswerer(workers, host.program, { command, flags: values }) : answerer(values);

      const sources = await sourcesFor(values, files, host);
      const size = sources.reduce((sum, source) => sum + (source.size ?? NaN), 0);
      const progress = new Progress(host.stderr.isTTY && !toTerminal ? host.stderr : undefined, size);
      const chunks = outputFor(sources, encoding, start, progress);
      await (out === undefined ? writeToStream(chunks, host.stdout) : writeToFile(chunks, out));
    },
  };
}

function checkUsage(flags: FlagValues, files: readonly string[]): void {
  const { text, encoding, field, into, out } = flags;
  refuseAny([
    dialectWithPack(flags),
    text !== undefined && files.length > 0 && `Expected either --text or files, got "${files[0]}" too. Quote the text.`,
    text !== undefined && encoding !== undefined && '--encoding is for files and standard input, not for --text.',
    into !== undefined && field === undefined && '--into names a field of a JSON record. Add --field.',
    out === '' && 'Expected the name of a file for --out.',
  ]);
}

async function sourcesFor({ text }: FlagValues, files: readonly string[], { stdin, stderr }: Host): Promise<Source[]> {
  if (Array.isArray(text))
    return [{ name: '--text', open: () => Readable.from([Buffer.from(`${text.join('\n')}\n`)]) }];
  if (files.length === 0 && stdin.isTTY) stderr.write('Type a text on each line, and Ctrl-D to end.\n');
  return findSources(files, stdin);
}

async function* outputFor(
  sources: readonly Source[],
  encoding: string,
  start: () => Promise<Answerer>,
  progress: Progress,
): AsyncIterable<Uint8Array | string> {
  const answerer = await start();
  const reading = new AbortController();
  const onBytes = (count: number): void => void (progress.bytes += count);
  try {
    if (answerer.header !== '') yield answerer.header;
    const batches = readBatches(sources, encoding, { signal: reading.signal, onBytes });
    for await (const { lines, output, error } of answerInOrder(batches, answerer)) {
      yield output;
      if (error !== undefined) throw error;
      progress.lines += lines;
      progress.draw();
    }
  } finally {
    progress.clear();
    reading.abort();
    await answerer.close();
  }
}
