import { LahjaError, MAX_TEXT_LENGTH } from '@lahja/core';
import { bytesOf, type Reading, type Source } from './sources';

/** Consecutive lines of one file. */
export interface Batch {
  file: string;
  /** The first line's number in its file, from one. */
  line: number;
  /** The first line's place among those of all files, from zero. */
  index: number;
  texts: string[];
}

/** A batch's results are all in memory at once. Small ones are freed young, which keeps the heap small. */
const BATCH_BYTES = 8192;

export function decoderFor(encoding = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new LahjaError('bad-option', `Unknown --encoding "${encoding}". Try utf-8, windows-1256 or utf-16le.`);
  }
}

/** Reads sources in turn, and yields their lines as they arrive. */
export async function* readBatches(
  sources: readonly Source[],
  encoding?: string,
  reading: Reading = {},
): AsyncIterable<Batch> {
  let index = 0;
  for (const source of sources) {
    const before = index;
    for await (const texts of linesOf(bytesOf(source, reading), source.name, decoderFor(encoding))) {
      yield { file: source.name, line: index - before + 1, index, texts };
      index += texts.length;
    }
  }
}

async function* linesOf(chunks: AsyncIterable<Buffer>, file: string, decoder: TextDecoder): AsyncIterable<string[]> {
  let line = 1;
  let rest = '';
  const texts: string[] = [];
  const notEncoded = (): LahjaError => {
    const remedy = 'Name its encoding with --encoding, such as windows-1256 or utf-16le.';
    return new LahjaError('bad-data', `${file}:${line}: the text is not ${decoder.encoding.toUpperCase()}. ${remedy}`);
  };
  const take = (bytes?: Buffer): void => {
    let pieces: string[];
    try {
      pieces = decoder.decode(bytes, { stream: bytes !== undefined }).split('\n');
    } catch {
      throw notEncoded();
    }
    pieces[0] = rest + pieces[0];
    rest = pieces.pop()!;
    if (bytes === undefined && rest !== '') pieces.push(rest);
    for (const piece of pieces) texts.push(piece.endsWith('\r') ? piece.slice(0, -1) : piece);
    line += pieces.length;
    if (rest.length > MAX_TEXT_LENGTH) {
      const limit = MAX_TEXT_LENGTH.toLocaleString('en');
      throw new LahjaError('too-large', `${file}:${line}: a line may have ${limit} characters. Split it.`);
    }
  };
  try {
    for await (const chunk of chunks) {
      // Decoding a line at a time is how an error knows its line.
      for (let start = 0, end, batchStart = 0; start < chunk.length; start = end) {
        end = chunk.indexOf(0x0a, start) + 1 || chunk.length;
        take(chunk.subarray(start, end));
        if (texts.length === 0 || (end - batchStart < BATCH_BYTES && end < chunk.length)) continue;
        yield texts.splice(0);
        batchStart = end;
      }
    }
    take();
  } catch (error) {
    if (error instanceof LahjaError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code?.startsWith('Z_') ? `its gzip data is cut short or damaged (${message}).` : message;
    throw new LahjaError('bad-data', `Cannot read ${file}: ${reason}`, { cause: error });
  } finally {
    // The lines before a bad one are still answered.
    if (texts.length > 0) yield texts;
  }
}
