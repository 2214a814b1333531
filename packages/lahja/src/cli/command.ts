/** A flag of a command. One with no `value` is a switch. */
export interface Flag {
  help: string;
  /** The value's name in the help, or the values allowed. */
  value?: string | readonly string[];
  repeats?: boolean;
}

export type FlagValues = Record<string, string | string[] | boolean | undefined>;

export interface Command {
  /** What follows the command's name and flags: `[FILE…]`. */
  operands: string;
  flags: Record<string, Flag>;
  run(flags: FlagValues, operands: string[]): Promise<void>;
}
