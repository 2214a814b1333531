import { textOf } from '../code-units';
import { LahjaError } from '../error';
import type { StringColumns } from './layout';

/** A string's length is stored in 16 bits. */
const LONGEST = 0xffff;

export function packStrings(strings: readonly string[]): StringColumns {
  const long = strings.find((string) => string.length > LONGEST);
  if (long !== undefined) {
    const got = `"${long.slice(0, 20)}…" has ${long.length}`;
    throw new LahjaError(
      'too-large',
      `Expected lexicon entries of at most ${LONGEST} characters, but ${got}. Shorten it.`,
    );
  }
  const text = strings.join('');
  const units = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  return { units, lengths: Uint16Array.from(strings, (string) => string.length) };
}

/** Strings that stay in a file's arrays until they are asked for. */
export class StringList {
  private readonly units: Uint16Array;
  private readonly starts: Uint32Array;

  constructor({ units, lengths }: StringColumns) {
    this.units = units;
    this.starts = new Uint32Array(lengths.length + 1);
    for (let at = 0; at < lengths.length; at++) this.starts[at + 1] = this.starts[at] + lengths[at];
  }

  at(index: number): string {
    return textOf(this.units, this.starts[index], this.starts[index + 1]);
  }
}

/** Numbers distinct strings in the order that they come. */
export class Numbering {
  readonly names: string[] = [];
  private readonly numbers = new Map<string, number>();

  of(name: string): number {
    let number = this.numbers.get(name);
    if (number === undefined) this.numbers.set(name, (number = this.names.push(name) - 1));
    return number;
  }
}
