import { parseArgs } from 'node:util';
import { LahjaError, suggest } from '@lahja/core';
import { version } from '../../package.json';
import type { Command, FlagValues, Host } from './command';
import { COMMANDS } from './commands';

const BAD_DATA = 1;
const BAD_USAGE = 2;

/** Runs a command line, and resolves to its exit code. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  try {
    await dispatch(args, host);
    return 0;
  } catch (error) {
    return report(error as NodeJS.ErrnoException, host);
  }
}

async function dispatch([name, ...args]: readonly string[], host: Host): Promise<void> {
  if (name === undefined) throw new LahjaError('bad-option', `Expected a command.\n\n${overview().trimEnd()}`);
  if (name === 'help' && args.length > 0) return dispatch([args[0], '--help'], host);
  if (['--version', '-v'].includes(name)) return void host.stdout.write(`${version}\n`);
  if (['--help', '-h', 'help'].includes(name)) return void host.stdout.write(overview());
  if (name.startsWith('-')) throw new LahjaError('bad-option', `Expected a command before "${name}". Try --help.`);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new LahjaError('bad-option', `Unknown command "${name}". ${suggest(name, Object.keys(COMMANDS))}`);
  }
  const command = await COMMANDS[name].load();
  if (args.includes('--help') || args.includes('-h')) return void host.stdout.write(usage(name, command));
  await command.run(...parse(command, args), host, name);
}

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

function overview(): string {
  const rows = Object.entries(COMMANDS).map(([name, { summary }]): [string, string] => [name, summary]);
  return `Usage: lahja COMMAND [FLAGS] [FILE…]\n\n${columns(rows)}\nRun "lahja COMMAND --help" for a command's flags.\n`;
}

function usage(name: string, { operands, flags }: Command): string {
  const rows = Object.entries(flags).map(([flag, { value = '', help }]): [string, string] => [
    `--${flag} ${typeof value === 'string' ? value : value.join('|')}`,
    help,
  ]);
  return `Usage: lahja ${name} [FLAGS] ${operands}\n\nTo ${COMMANDS[name].summary}.\n\n${columns(rows)}`;
}

function parse({ flags }: Command, args: string[]): [FlagValues, string[]] {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, repeats = false }]) => [
      name,
      { type: value === undefined ? ('boolean' as const) : ('string' as const), multiple: repeats },
    ]),
  );
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option' || Object.hasOwn(flags, token.name)) continue;
    const known = Object.keys(flags).map((name) => `--${name}`);
    throw new LahjaError('bad-option', `Unknown flag "${token.rawName}". ${suggest(token.rawName, known)}`);
  }
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  for (const [name, given] of Object.entries(values)) {
    const allowed = flags[name].value;
    if (typeof allowed !== 'object') continue;
    const wrong = [given as string].flat().find((it) => !allowed.includes(it));
    if (wrong !== undefined) {
      throw new LahjaError('bad-option', `Unknown --${name} "${wrong}". Expected one of: ${allowed.join(', ')}.`);
    }
  }
  return [values as FlagValues, positionals];
}

function report(error: NodeJS.ErrnoException, { stderr }: Host): number {
  // Whoever reads our output has stopped, as `head` does.
  if (error.code === 'EPIPE') return 0;
  const expected = error instanceof LahjaError || error.syscall !== undefined;
  const misused = error.code === 'bad-option' || String(error.code).startsWith('ERR_PARSE_ARGS');
  stderr.write(`lahja: ${expected || misused ? error.message : error.stack}\n`);
  return misused ? BAD_USAGE : BAD_DATA;
}
