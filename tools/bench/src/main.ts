// Times Lahja, and prints Markdown tables. docs/development.md describes the flags.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { printGoals } from './goals';
import { Inputs } from './inputs';
import { Matrix, type MatrixOptions } from './matrix';
import { given } from './paths';
import { pinTo } from './processes';

const { values, positionals } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    text: { type: 'string', multiple: true, default: [] },
    words: { type: 'string', default: '500000' },
    core: { type: 'string', default: '0' },
    dialect: { type: 'string', default: 'auto' },
    workers: { type: 'string', default: '1' },
    full: { type: 'boolean', default: false },
    alone: { type: 'boolean', default: false },
    data: { type: 'string', default: '../shared/data' },
  },
  allowPositionals: true,
});

/** The names that were asked for, or all if none was. */
function chosen<Name extends string>(asked: string[], all: Name[]): Name[] {
  const unknown = asked.find((name) => !all.includes(name as Name));
  if (unknown !== undefined) throw new Error(`Expected one of ${all.join(', ')}, got "${unknown}".`);
  return all.filter((name) => asked.length === 0 || asked.includes(name));
}

const parts = chosen(positionals, ['goals', 'matrix', 'start']);
const texts = chosen(values.text, ['sentences', 'text', 'tenfold', 'unrepeated']);
const only = new RegExp(values.only);
// Without this, a missing native runtime would be timed as WebAssembly.
process.env.LAHJA_RUNTIME = 'native';

const cores = pinTo(values.core) ? `pinned to core ${values.core}` : 'not pinned to a core';
console.log(`${cpus()[0].model}, ${cores}, Node ${process.version}.`);
const folder = mkdtempSync(join(tmpdir(), 'lahja-bench-'));
try {
  const inputs = new Inputs(given(values.data), folder, Number(values.words));
  const matrix = new Matrix(inputs, { ...values, only, texts, dialect: values.dialect as MatrixOptions['dialect'] });
  if (parts.includes('goals')) await printGoals(inputs, only, values.alone);
  if (parts.includes('matrix')) await matrix.printTexts();
  if (parts.includes('start')) await matrix.printStarts();
} finally {
  rmSync(folder, { recursive: true });
}
