import { createReadStream } from 'node:fs';
import { LahjaError, MAX_TEXT_LENGTH } from '@lahja/core';

/** Consecutive lines of one file. */
export interface Batch {
  file: string;
  /** The first line's number, from one. */
  line: number;
  texts: string[];
}

/** Reads files in turn, or standard input for none or `-`, and yields their lines as they arrive. */
export async function* readBatches(files: readonly string[], encoding = 'utf-8'): AsyncIterable<Batch> {
  for (const path of files.length > 0 ? files : ['-']) {
    const file = path === '-' ? 'standard input' : path;
    yield* batchesOf(path === '-' ? process.stdin : createReadStream(path), file, encoding);
  }
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new LahjaError('bad-option', `Unknown --encoding "${encoding}". Try utf-8, windows-1256 or utf-16le.`);
  }
}

async function* batchesOf(chunks: AsyncIterable<Buffer>, file: string, encoding: string): AsyncIterable<Batch> {
  const decoder = decoderFor(encoding);
  let line = 1;
  let rest = '';
  let texts: string[] = [];
  const take = (bytes?: Buffer): void => {
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      const remedy = 'Name its encoding with --encoding, such as windows-1256 or utf-16le.';
      throw new LahjaError(
        'bad-data',
        `${file}:${line + texts.length}: the text is not ${decoder.encoding}. ${remedy}`,
      );
    }
    const pieces = text.split('\n');
    pieces[0] = rest + pieces[0];
    rest = pieces.pop()!;
    if (bytes === undefined && rest !== '') pieces.push(rest);
    for (const piece of pieces) texts.push(piece.endsWith('\r') ? piece.slice(0, -1) : piece);
    if (rest.length > MAX_TEXT_LENGTH) {
      const limit = MAX_TEXT_LENGTH.toLocaleString('en');
      throw new LahjaError(
        'too-large',
        `${file}:${line + texts.length}: a line may have ${limit} characters. Split it.`,
      );
    }
  };
  try {
    for await (const chunk of chunks) {
      // Decoding a line at a time is how an error knows its line.
      for (let start = 0, end; start < chunk.length; start = end) {
        end = chunk.indexOf(0x0a, start) + 1 || chunk.length;
        take(chunk.subarray(start, end));
      }
      if (texts.length > 0) yield { file, line, texts };
      line += texts.length;
      texts = [];
    }
    take();
  } catch (error) {
    if (error instanceof LahjaError) throw error;
    throw new LahjaError('bad-data', `Cannot read ${file}: ${(error as Error).message}`, { cause: error });
  } finally {
    // The lines before a bad one are still answered.
    if (texts.length > 0) yield { file, line, texts };
  }
}
