import type { Readable, Writable } from 'node:stream';
import type { Answerer } from './answerer';

/** A flag of a command. One with no `value` is a switch. */
export interface Flag {
  help: string;
  /** The value's name in the help, or the values allowed. */
  value?: string | readonly string[];
  repeats?: boolean;
}

export type FlagValues = Record<string, string | string[] | boolean | undefined>;

/** The streams of the process that a command runs in. */
export interface Host {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  /** The program's own file, which worker threads run too. */
  program: URL;
}

export interface Command {
  /** What follows the command's name and flags: `[FILE…]`. */
  operands: string;
  flags: Record<string, Flag>;
  run(flags: FlagValues, operands: string[], host: Host, name: string): Promise<void>;
  /** For a command that answers lines: loads what answers them, as each worker thread does. */
  answerer?(flags: FlagValues): Promise<Answerer>;
}
