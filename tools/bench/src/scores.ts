// Scores the development suites that docs/figures.md lists, and fails if a figure fell or confidence is not honest.
// With --write, it records the figures.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { COMMAND, given, here } from './paths';
import { python } from './python';

const TOLERANCE = 0.5;
const LOWER_IS_BETTER = ['wer', 'oov', 'lemmas_per_word'];

/** Of the words with a confidence of 0.9 or more, the least percentage that must have the right lemma. */
const LEAST_SURE_LEMMA = 90;

/** A row of a table of figures: a suite, the scorer's flags, and `name value` pairs. */
const ROW = /^\| `([a-z]+\.[\w.-]+)((?: --[^`]+)?)` +\| ((?:\w+ [\d.]+(?:, )?)+)/gm;

type Figures = Map<string, number>;

const { values } = parseArgs({
  options: {
    shared: { type: 'string', default: '../shared' },
    only: { type: 'string', default: '' },
    write: { type: 'boolean', default: false },
  },
});
const interpreter = python();
const scorer = [here('../confidence.py'), join(given(values.shared), 'tools/score.py')];
const path = here('../../../docs/figures.md');
const page = readFileSync(path, 'utf8');

function figuresIn(text: string): Figures {
  return new Map([...text.matchAll(/(\w+) (\d+\.\d)/g)].map(([, name, value]) => [name, Number(value)]));
}

function format(figures: Figures, names: Iterable<string>): string {
  return [...names].map((name) => `${name} ${(figures.get(name) ?? NaN).toFixed(1)}`).join(', ');
}

async function score(suite: string, flags: string): Promise<Figures> {
  const own = flags === '--recall' ? flags : `--args=${flags}`;
  const cli = `"${process.execPath}" "${COMMAND}"`;
  return figuresIn((await promisify(execFile)(interpreter, [...scorer, suite, '--cli', cli, own])).stdout);
}

function fallsOf(before: Figures, now: Figures): string[] {
  return [...before].flatMap(([name, recorded]) => {
    const value = now.get(name) ?? NaN;
    const fall = LOWER_IS_BETTER.includes(name) ? value - recorded : recorded - value;
    if (fall <= TOLERANCE + 1e-9) return [];
    return `expected ${name} to stay within ${TOLERANCE} of the ${recorded} in docs/figures.md, got ${value}`;
  });
}

function overconfidenceOf(now: Figures): string[] {
  const right = now.get('sure_lemma') ?? 100;
  if (right >= LEAST_SURE_LEMMA) return [];
  return [`expected the right lemma for ${LEAST_SURE_LEMMA}% of the words with a confidence from 0.9, got ${right}%`];
}

const problems: string[] = [];
const updated = new Map<string, string>();

async function check([row, suite, flags, recorded]: RegExpMatchArray): Promise<void> {
  const [before, now] = [figuresIn(recorded), await score(suite, flags.trim())];
  const shown = new Set([...before.keys(), ...['sure', 'sure_lemma'].filter((name) => now.has(name))]);
  console.log(`${suite}${flags}: ${format(now, shown)}`);
  updated.set(row, row.replace(recorded, format(now, before.keys())));
  const found = [...(values.write ? [] : fallsOf(before, now)), ...overconfidenceOf(now)];
  problems.push(...found.map((problem) => `${suite}${flags}: ${problem}.`));
}

// A pack that a user builds is scored by the commands on its page.
const waiting = [...page.matchAll(ROW)].filter(
  ([, suite, flags]) => !flags.includes('--pack') && new RegExp(values.only).test(suite + flags),
);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (waiting.length > 0) await check(waiting.shift()!);
  }),
);

if (values.write) {
  writeFileSync(
    path,
    page.replace(ROW, (row) => updated.get(row) ?? row),
  );
}
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
