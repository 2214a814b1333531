import { LahjaError } from '@lahja/core';

/** A text, or a file's bytes, gzipped or not. A `Blob`, such as Node's `openAsBlob` gives, is read a piece at a time. */
export type TextSource = string | Uint8Array | Blob;

const MAX_LINE_LENGTH = 100_000;

/** The error for a bad line of a file. */
export function lineError(name: string, line: number, problem: string): LahjaError {
  return new LahjaError('bad-data', `${name}:${line}: ${problem}`);
}

/** Throws if a line, or what has come of it so far, is longer than any that these formats need. */
export function checkLength(text: string, name: string, line: number): void {
  if (text.length <= MAX_LINE_LENGTH) return;
  throw lineError(name, line, `expected a line of at most ${MAX_LINE_LENGTH} characters, but it goes on.`);
}

/** Quotes the start of a line or a field, for an error. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** A decimal number, or NaN. `Number` alone would also take blanks and hexadecimals. */
export function parseDecimal(text: string): number {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

async function open(source: TextSource, name: string): Promise<ReadableStream<Uint8Array>> {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source) && !(source instanceof Blob)) {
    throw new LahjaError('bad-input', `Expected ${name} as a string, bytes or a Blob, but got ${String(source)}.`);
  }
  const blob = source instanceof Blob ? source : new Blob([source as BlobPart]);
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob.stream();
}

/** Calls `take` with each line of a UTF-8 text and its number. */
export async function forEachLine(
  source: TextSource,
  name: string,
  take: (text: string, line: number) => void,
): Promise<void> {
  const reader = (await open(source, name)).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let rest = '';
  let line = 1;
  try {
    for (let done = false; !done;) {
      try {
        const piece = await reader.read();
        done = piece.done;
        rest += decoder.decode(piece.value, { stream: !done });
      } catch (cause) {
        const problem = `${name} is not whole UTF-8 text, plain or gzipped, at or after line ${line}`;
        throw new LahjaError('bad-data', `${problem}: ${(cause as Error).message}. Convert or copy it again.`, {
          cause,
        });
      }
      const lines = rest.split('\n');
      rest = done ? '' : lines.pop()!;
      for (const text of lines) take(text.endsWith('\r') ? text.slice(0, -1) : text, line++);
      checkLength(rest, name, line);
    }
  } finally {
    // A stream that has failed rejects again with the error that is already on its way.
    await reader.cancel().catch(() => undefined);
  }
}
