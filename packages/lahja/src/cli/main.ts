import { parseArgs } from 'node:util';
import { LahjaError, suggest } from '@lahja/core';
import { version } from '../../package.json';
import type { Command, FlagValues } from './command';
import { COMMANDS } from './commands';

const BAD_DATA = 1;
const BAD_USAGE = 2;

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
  const options = Object.entries(flags).map(([name, { value, repeats = false }]) => [
    name,
    { type: value === undefined ? 'boolean' : 'string', multiple: repeats },
  ]);
  const { values, positionals } = parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
  for (const [name, given] of Object.entries(values)) {
    const allowed = flags[name].value;
    const wrong = typeof allowed === 'object' && [given as string].flat().find((it) => !allowed.includes(it));
    if (typeof wrong === 'string') {
      throw new LahjaError(
        'bad-option',
        `Unknown --${name} "${wrong}". Expected one of: ${[allowed].flat().join(', ')}.`,
      );
    }
  }
  return [values as FlagValues, positionals];
}

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new LahjaError('bad-option', `Expected a command.\n\n${overview()}`);
  if (name === '--version') return void process.stdout.write(`${version}\n`);
  if (['--help', '-h', 'help'].includes(name)) return void process.stdout.write(overview());
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new LahjaError('bad-option', `Unknown command "${name}". ${suggest(name, Object.keys(COMMANDS))}`);
  }
  const command = await COMMANDS[name].load();
  if (args.includes('--help') || args.includes('-h')) return void process.stdout.write(usage(name, command));
  await command.run(...parse(command, args));
}

function report(error: NodeJS.ErrnoException): void {
  // Whoever reads our output has stopped, as `head` does.
  if (error.code === 'EPIPE') return;
  const expected = error instanceof LahjaError || error.syscall !== undefined;
  const misused = error.code === 'bad-option' || error.code?.startsWith('ERR_PARSE_ARGS');
  process.stderr.write(`lahja: ${expected || misused ? error.message : error.stack}\n`);
  process.exitCode = misused ? BAD_USAGE : BAD_DATA;
}

main(process.argv.slice(2)).catch(report);
