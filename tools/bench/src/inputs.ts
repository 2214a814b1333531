import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const FILES = ['egy.tweets', 'lev.tweets', 'lev.shami', 'glf.tweets', 'irq.tweets', 'mixed.tweets'];

export interface Input {
  path: string;
  words: number;
}

/** `text` is raw dialect text, `distinct` its Arabic words, once each and a line each, and `sentence` has 15 words. */
export type Inputs = Record<'text' | 'distinct' | 'sentence', Input>;

function wordsIn(line: string): number {
  return line.split(/\s+/).filter((word) => word !== '').length;
}

/** Writes the benchmark's inputs into a folder, taking a line from each raw file in turn until there are enough words. */
export function writeInputs(data: string, folder: string, words: number): Inputs {
  const files = FILES.map((name) =>
    gunzipSync(readFileSync(join(data, `open/raw/${name}.txt.gz`)))
      .toString()
      .split('\n'),
  );
  const lines: string[] = [];
  const longest = Math.max(...files.map((file) => file.length));
  for (let at = 0, count = 0; count < words; at++) {
    for (const line of files.flatMap((file) => file[at % longest] ?? [])) {
      lines.push(line);
      count += wordsIn(line);
    }
  }
  const write = (name: string, content: string[]): Input => {
    writeFileSync(join(folder, name), `${content.join('\n')}\n`);
    return { path: join(folder, name), words: content.reduce((sum, line) => sum + wordsIn(line), 0) };
  };
  return {
    text: write('text.txt', lines),
    distinct: write('distinct.txt', [...new Set(lines.join(' ').match(/[ء-ي]+/g))]),
    sentence: write('sentence.txt', [lines.find((line) => wordsIn(line) === 15) ?? lines[0]]),
  };
}
