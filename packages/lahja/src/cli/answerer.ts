import { LahjaError } from '@lahja/core';
import type { Batch } from './lines';
import { Utf8Buffer } from './utf8-buffer';

/** A line of JSON: a value, with any text that stands around it. */
export interface JsonLine {
  value: unknown;
  before?: string;
  after?: string;
}

/** The output for one line of input: text with its final newline, or JSON. */
export type Output = string | JsonLine;

/** What a command writes: a header, then for each line of input, its output. */
export interface LineWriter {
  header?: string;
  /** Whether a line's output is any number of rows, and not one line. */
  rows?: boolean;
  /** `index` counts lines from zero, over all files. */
  answer(text: string, index: number): Promise<Output>;
}

/** A batch's output in UTF-8. With an error, it stops before the line that failed. */
export interface Answers {
  lines: number;
  output: Uint8Array<ArrayBuffer>;
  error?: Error;
}

/** Answers batches of lines, on this thread or on others. */
export interface Answerer {
  header: string;
  /** How many batches it can have in hand. */
  capacity: number;
  answer(batch: Batch): Promise<Answers>;
  close(): Promise<void>;
}

/** With `sideBySide`, a batch's lines all start at once, so that a model can batch their sentences. */
export function localAnswerer(writer: LineWriter, dispose: () => void, sideBySide = false): Answerer {
  const buffer = new Utf8Buffer();
  return {
    header: writer.header ?? '',
    capacity: 1,
    answer: (batch) => answerBatch(batch, writer, buffer, sideBySide),
    close: async () => dispose(),
  };
}

async function answerBatch(
  { file, line, index, texts }: Batch,
  writer: LineWriter,
  buffer: Utf8Buffer,
  sideBySide: boolean,
): Promise<Answers> {
  let error: Error | undefined;
  const answer = (text: string, at: number): Promise<Output> => writer.answer(text, index + at);
  const started = sideBySide ? texts.map(answer) : [];
  await Promise.allSettled(started);
  for (const [at, text] of texts.entries()) {
    try {
      write(await (started[at] ?? answer(text, at)), buffer);
    } catch (cause) {
      error = placed(cause as Error, `${file}:${line + at}`);
      break;
    }
  }
  return { lines: texts.length, output: buffer.take(), error };
}

function write(output: Output, buffer: Utf8Buffer): void {
  if (typeof output === 'string') return buffer.add(output);
  const json = JSON.stringify(output.value);
  if (output.before !== undefined) buffer.add(output.before);
  buffer.add(json);
  buffer.add(`${output.after ?? ''}\n`);
}

function placed(cause: Error, place: string): Error {
  if (cause.name === 'RangeError' && cause.message === 'Invalid string length') {
    return new LahjaError('too-large', `${place}: the result is longer than a string can be. Split the line.`, {
      cause,
    });
  }
  if (!(cause instanceof LahjaError) || cause.code === 'bad-pack') return cause;
  return new LahjaError('bad-data', `${place}: ${cause.message}`, { cause });
}

/** Yields each batch's answers in order, as soon as they are ready, and reads no further ahead than the answerer can work. */
export async function* answerInOrder(batches: AsyncIterable<Batch>, answerer: Answerer): AsyncIterable<Answers> {
  const source = batches[Symbol.asyncIterator]();
  const next = (): Promise<Answers | undefined> => {
    const answers = source.next().then(({ done, value }) => (done ? undefined : answerer.answer(value)));
    // A failure is heard when its turn comes, or never, if an earlier one ends the run.
    answers.catch(() => {});
    return answers;
  };
  const pending = Array.from({ length: answerer.capacity }, next);
  for (let answers; (answers = await pending.shift()) !== undefined; pending.push(next())) yield answers;
}
