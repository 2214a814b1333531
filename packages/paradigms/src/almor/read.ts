import { LahjaError } from '@lahja/core';
import { decodeText } from '../corpus/decode';
import {
  OPEN,
  SECTIONS,
  type AlmorDatabase,
  type AlmorEntry,
  type CategoryPair,
  type Pairs,
  type Section,
} from './database';

/** The features of any value that Lahja has a place for. The others, such as tokenizations, are most of a file. */
const OPEN_IN_USE = new Set(['diac', 'lex', 'bw', 'gloss', 'root', 'pos_lex_logprob']);

/**
 * Reads an ALMOR database. `name` is how errors refer to it, with the line.
 *
 * @example
 * const database = readAlmor('morphology.db', await readFile('morphology.db'));
 */
export function readAlmor(name: string, content: Uint8Array | string): AlmorDatabase {
  const text = typeof content === 'string' ? content : decodeText(name, content);
  const reader = new Reader(name);
  for (const line of text.replace(/^\ufeff/, '').split(/\r?\n/)) reader.read(line);
  return reader.finish();
}

class Reader {
  private readonly name: string;
  private readonly database: AlmorDatabase = {
    defines: new Map(),
    backoffs: [],
    prefixes: [],
    suffixes: [],
    stems: [],
    prefixStem: [],
    stemSuffix: [],
    prefixSuffix: [],
  };
  private line = 0;
  private lastLine = 1;
  private section = -1;

  constructor(name: string) {
    this.name = name;
  }

  read(text: string): void {
    this.line++;
    if (text.trim() === '') return;
    this.lastLine = this.line;
    const next = `###${SECTIONS[this.section + 1]}###`;
    if (text.trim() === next) this.section++;
    else if (this.section < 0) this.fail(`expected ${next}, which opens an ALMOR database, got ${quoted(text)}.`);
    else if (text.startsWith('###')) {
      this.fail(`${quoted(text)} is out of place. The sections come once each, in this order: ${SECTIONS.join(', ')}.`);
    } else this.readIn(SECTIONS[this.section], text);
  }

  finish(): AlmorDatabase {
    const missing = SECTIONS[this.section + 1];
    if (missing !== undefined) this.fail(`the file ends before ###${missing}###. Is it truncated?`);
    if (this.database.stems.length === 0) this.fail('expected at least one line under ###STEMS###, got none.');
    return this.database;
  }

  private readIn(section: Section, text: string): void {
    const { database } = this;
    const words = (): string[] => text.trim().split(/[ \t]+/);
    if (section === 'DEFINES') this.define(words());
    else if (section === 'STEMBACKOFF') database.backoffs.push(...words().slice(2));
    else if (section === 'PREFIXES') database.prefixes.push(this.entry(text));
    else if (section === 'SUFFIXES') database.suffixes.push(this.entry(text));
    else if (section === 'STEMS') database.stems.push(this.stem(text));
    else if (section === 'TABLE AB') database.prefixStem.push(this.categories(words()));
    else if (section === 'TABLE BC') database.stemSuffix.push(this.categories(words()));
    else if (section === 'TABLE AC') database.prefixSuffix.push(this.categories(words()));
  }

  private define(words: string[]): void {
    const [keyword, feature, ...pairs] = words;
    if (keyword !== 'DEFINE' || pairs.length === 0) {
      this.fail(`expected a line such as "DEFINE gen gen:m gen:f", got ${quoted(words.join(' '))}.`);
    }
    const values = pairs.map((pair) => this.split(pair)[1]);
    this.database.defines.set(feature, values.includes(OPEN) ? undefined : values);
  }

  private entry(text: string): AlmorEntry {
    const cells = text.split('\t');
    if (cells.length !== 3) {
      this.fail(
        `expected a form, a category and features with a tab after each of the first two, got ${cells.length - 1} tabs.`,
      );
    }
    const pairs: Pairs = {};
    for (const pair of cells[2].split(' ')) {
      if (pair === '') continue;
      const [feature, value] = this.split(pair);
      if (OPEN_IN_USE.has(feature) || feature === 'pos' || this.database.defines.get(feature)) pairs[feature] = value;
    }
    return { key: cells[0].trim(), category: cells[1], pairs };
  }

  private stem(text: string): AlmorEntry {
    const stem = this.entry(text);
    if (stem.key === '') this.fail('expected a stem to have letters before its first tab, got none.');
    const missing = ['diac', 'lex', 'pos'].find((feature) => !stem.pairs[feature]);
    if (missing !== undefined)
      this.fail(`expected a stem to have diac, lex and pos, but ${stem.key} has no ${missing}.`);
    return stem;
  }

  private split(pair: string): [string, string] {
    const colon = pair.indexOf(':');
    if (colon < 1) this.fail(`expected feature:value, got ${quoted(pair)}. A value cannot hold a space.`);
    return [pair.slice(0, colon), pair.slice(colon + 1)];
  }

  private categories(words: string[]): CategoryPair {
    if (words.length !== 2) this.fail(`expected two categories, got ${quoted(words.join(' '))}.`);
    return [words[0], words[1]];
  }

  private fail(problem: string): never {
    throw new LahjaError('bad-data', `${this.name}:${this.lastLine}: ${problem}`);
  }
}

function quoted(text: string): string {
  return `"${text.trim().slice(0, 60)}"`;
}
