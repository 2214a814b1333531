// Scores the development suites that docs/figures.md lists, and fails if a figure fell. With --write, it records them.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { COMMAND, here, python } from './python';

const TOLERANCE = 0.5;
const LOWER_IS_BETTER = ['wer', 'oov', 'lemmas_per_word'];

/** A row of a table of figures: a suite with the scorer's flags, then `name value` pairs. */
const ROW = /^\| `([a-z]+\.[\w.-]+)((?: --[^`]+)?)` +\| ((?:\w+ [\d.]+(?:, )?)+)/gm;

const { values } = parseArgs({
  options: { shared: { type: 'string', default: '../shared' }, write: { type: 'boolean', default: false } },
});
const scorer = resolve(process.env.INIT_CWD ?? '.', values.shared, 'tools/score.py');
const page = here('../../../docs/figures.md');

function figuresIn(text: string): Map<string, number> {
  return new Map([...text.matchAll(/(\w+) (\d+\.\d)/g)].map(([, name, value]) => [name, Number(value)]));
}

function score(suite: string, flags: string): Map<string, number> {
  const own = flags.trim() === '--recall' ? ['--recall'] : [`--args=${flags.trim()}`];
  const cli = `"${process.execPath}" "${COMMAND}"`;
  return figuresIn(execFileSync(python(), [scorer, suite, '--cli', cli, ...own], { encoding: 'utf8' }));
}

const falls: string[] = [];
const updated = readFileSync(page, 'utf8').replace(ROW, (row, suite: string, flags: string, recorded: string) => {
  // A pack that a user builds is scored by the commands on its page.
  if (flags.includes('--pack')) return row;
  const now = score(suite, flags);
  const figures = [...figuresIn(recorded)].map(([name, before]) => {
    const value = now.get(name) ?? NaN;
    const fall = LOWER_IS_BETTER.includes(name) ? value - before : before - value;
    if (!(fall <= TOLERANCE + 1e-9)) falls.push(`${suite}${flags}: ${name} went from ${before} to ${value}`);
    return `${name} ${value.toFixed(1)}`;
  });
  console.log(`${suite}${flags}: ${figures.join(', ')}`);
  return row.replace(recorded, figures.join(', '));
});

if (values.write) writeFileSync(page, updated);
else if (falls.length > 0) {
  console.error(`Expected no figure to fall by more than ${TOLERANCE} from docs/figures.md:\n${falls.join('\n')}`);
  process.exitCode = 1;
}
