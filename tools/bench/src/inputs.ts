import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { formatFeatures } from '@lahja/core';
import { disambiguate } from 'lahja';
import { linesOf } from './jobs';

/** A line is taken from each file of a group in turn. The tweets have 3.2 million words. */
const RAW = [['egy.tweets', 'lev.tweets', 'lev.shami', 'glf.tweets', 'irq.tweets', 'mixed.tweets'], ['egy.wikipedia']];
const SENTENCE_WORDS = 15;
const WORDS_PER_SENTENCE_TAKEN = 500;

export interface Input {
  path: string;
  words: number;
}

/**
 * `text` is raw dialect text, and `tenfold` ten times as much. `distinct` has each Arabic word of `text` once, a word a
 * line, and `unrepeated` has the same in lines of 15. `sentences` are different lines of 15 words.
 */
export type TextName = 'text' | 'tenfold' | 'distinct' | 'unrepeated' | 'sentences';

function wordsIn(line: string): number {
  return line.match(/\S+/g)?.length ?? 0;
}

/** The first lines, up to the one that brings them to this many words. */
function take(lines: Iterable<string>, words: number): string[] {
  const taken: string[] = [];
  for (const line of lines) {
    taken.push(line);
    if ((words -= wordsIn(line)) <= 0) return taken;
  }
  throw new Error(`The raw text is ${Math.ceil(words).toLocaleString('en')} words short. Give a smaller --words.`);
}

/** The benchmark's input files, each written into a folder when it is first asked for. */
export class Inputs {
  readonly data: string;
  readonly folder: string;
  private readonly words: number;
  private readonly written = new Map<string, Input>();

  constructor(data: string, folder: string, words: number) {
    this.data = data;
    this.folder = folder;
    this.words = words;
  }

  text(name: TextName): Input {
    return this.written.get(name) ?? this.write(name, this.linesFor(name));
  }

  /** The start of a text, with this share of its words. */
  part(name: TextName, share: number): Input {
    if (share === 1) return this.text(name);
    const id = `${name}.${share}`;
    return this.written.get(id) ?? this.write(id, take(read(this.text(name)), this.text(name).words * share));
  }

  /** What `generate` is asked for in place of a text: the lemma and features of each of its Arabic words. */
  async requests(text: Input): Promise<Input> {
    const id = `requests.${[...this.written.values()].indexOf(text)}`;
    if (this.written.has(id)) return this.written.get(id)!;
    const lines: string[] = [];
    for (const line of read(text)) {
      for (const { kind, lemma, pos, features } of (await disambiguate(line)).tokens) {
        if (kind === 'word') lines.push(`${lemma}\t${formatFeatures({ pos, ...features })}`);
      }
    }
    return this.write(id, lines, lines.length);
  }

  /** Words with their lemmas, for `build`: up to a tenth as many as `text` has. */
  corpus(): Input {
    const lines = linesOf(readFileSync(join(this.data, 'open/curras/curras_train.csv'), 'utf8'));
    const taken = lines.slice(0, this.words / 10 + 1);
    return this.write('corpus', taken, taken.length - 1, 'csv');
  }

  private linesFor(name: TextName): string[] {
    switch (name) {
      case 'text':
        return take(this.raw(), this.words);
      case 'tenfold':
        return take(this.raw(), 10 * this.words);
      case 'distinct':
        return [...new Set(readFileSync(this.text('text').path, 'utf8').match(/[ء-ي]+/g))];
      case 'unrepeated': {
        const words = read(this.text('distinct')).join(' ');
        return words.match(new RegExp(`\\S+( \\S+){0,${SENTENCE_WORDS - 1}}`, 'g'))!;
      }
      case 'sentences': {
        const sentences = new Set<string>();
        for (const line of this.raw()) {
          if (wordsIn(line) === SENTENCE_WORDS) sentences.add(line);
          if (sentences.size > this.words / WORDS_PER_SENTENCE_TAKEN) break;
        }
        return [...sentences];
      }
    }
  }

  private *raw(): Iterable<string> {
    for (const group of RAW) {
      const paths = group.map((name) => join(this.data, `open/raw/${name}.txt.gz`));
      const files = paths.map((path) => linesOf(gunzipSync(readFileSync(path)).toString()));
      const longest = Math.max(...files.map((lines) => lines.length));
      for (let at = 0; at < longest; at++) yield* files.flatMap((lines) => lines[at] ?? []);
    }
  }

  private write(id: string, lines: string[], words?: number, extension = 'txt'): Input {
    const path = join(this.folder, `${id}.${extension}`);
    writeFileSync(path, `${lines.join('\n')}\n`);
    const input = { path, words: words ?? lines.reduce((sum, line) => sum + wordsIn(line), 0) };
    this.written.set(id, input);
    return input;
  }
}

function read({ path }: Input): string[] {
  return linesOf(readFileSync(path, 'utf8'));
}
