import { LahjaError } from '@lahja/core';
import type { Edge, Lattice } from './lattice';
import { checkLength, excerpt, lineError, parseDecimal } from './lines';
import { END, START } from './table';
import { NO_WORD } from './write-slf';

const SHORT_NAMES = new Map(
  Object.entries({ NODES: 'N', LINKS: 'L', START: 'S', END: 'E', WORD: 'W', acoustic: 'a', language: 'l' }),
);
const SILENT = new Set([NO_WORD, '!ENTER', '!EXIT', '!SENT_START', '!SENT_END', START, END, '']);
const FIELD = /([^ \t=]+)=("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\\.|[^ \t\\])*)(?:[ \t]+|$)/y;

/** One line's `name=value` fields. */
class Fields {
  private readonly values = new Map<string, string>();

  constructor(
    text: string,
    private readonly name: string,
    private readonly line: number,
  ) {
    checkLength(text, name, line);
    for (let at = 0; at < text.length; at = FIELD.lastIndex) {
      FIELD.lastIndex = at;
      const [, key, value] = FIELD.exec(text) ?? this.fail(`expected name=value, but got ${excerpt(text.slice(at))}.`);
      this.values.set(SHORT_NAMES.get(key) ?? key, value);
    }
  }

  fail(problem: string): never {
    throw lineError(this.name, this.line, problem);
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  number(key: string, fallback?: number): number {
    const text = this.values.get(key);
    if (text === undefined) return fallback ?? this.fail(`expected a field ${key}=, but there is none.`);
    const value = parseDecimal(text);
    return Number.isFinite(value) ? value : this.fail(`expected a number for ${key}=, but got ${excerpt(text)}.`);
  }

  words(): string[] {
    const text = this.values.get('W') ?? '';
    if (SILENT.has(text)) return [];
    // HTK writes each byte outside ASCII in octal.
    const unescape = (_: string, octals?: string, character?: string): string =>
      character ?? new TextDecoder().decode(Uint8Array.from(octals!.split('\\').slice(1), (byte) => parseInt(byte, 8)));
    return [text.replace(/^(["'])(.+)\1$/, '$2').replace(/((?:\\[0-7]{3})+)|\\(.)/g, unescape)];
  }
}

interface Node {
  fields: Fields;
  leaving: { to: Node; words: string[]; weight: number }[];
  entering: number;
}

/** Kahn's topological sort. */
function sortNodes(nodes: Node[]): Node[] {
  const waiting = new Map(nodes.map((node) => [node, node.entering]));
  const sorted = nodes.filter((node) => node.entering === 0);
  for (const node of sorted) {
    waiting.delete(node);
    for (const { to } of node.leaving) if (waiting.set(to, waiting.get(to)! - 1).get(to) === 0) sorted.push(to);
  }
  for (const node of waiting.keys()) node.fields.fail('expected no cycles, but this node is on or after one.');
  return sorted;
}

/**
 * Reads a lattice in HTK's Standard Lattice Format, with its words on links or on nodes. An edge's weight is the sum
 * of its link's scaled scores and the word penalty. `name` is how errors refer to the file.
 */
export function readSlf(text: string, name = 'SLF text'): Lattice<never> {
  if (typeof text !== 'string') {
    throw new LahjaError('bad-input', `Expected ${name} as a string, but got ${typeof text}. Decode the file first.`);
  }
  const lines = text.split('\n').flatMap((typed, at) => {
    const line = typed.trimStart().replace(/\r$/, '');
    return line === '' || line.startsWith('#') ? [] : new Fields(line, name, at + 1);
  });
  const headers = lines.filter((line) => !line.has('I') && !line.has('J'));
  const header = (key: string): Fields => headers.find((line) => line.has(key)) ?? new Fields('', name, 1);
  const setting = (key: string, fallback?: number): number => header(key).number(key, fallback);
  const listed = (key: string, countKey: string, what: string): Fields[] => {
    const found = lines.filter((line) => line.has(key));
    if (found.length === setting(countKey)) return found;
    return header(countKey).fail(`expected ${setting(countKey)} ${what}, as this line says, but got ${found.length}.`);
  };

  const nodes = new Map<number, Node>();
  for (const fields of listed('I', 'N', 'nodes')) {
    if (fields.has('L')) fields.fail('expected a plain node, but got a sub-lattice. Expand it first.');
    if (nodes.has(fields.number('I'))) fields.fail(`node ${fields.number('I')} is listed twice. Remove one of them.`);
    nodes.set(fields.number('I'), { fields, leaving: [], entering: 0 });
  }
  const nodeAt = (fields: Fields, key: string): Node =>
    nodes.get(fields.number(key)) ?? fields.fail(`expected a listed node for ${key}=, but got ${fields.number(key)}.`);

  const base = setting('base', Math.E);
  if (base < 0 || base === 1) header('base').fail(`expected the base of a logarithm, or 0 for none, but got ${base}.`);
  const logarithm = (fields: Fields, key: string): number => {
    if (!fields.has(key)) return 0;
    const value = base === 0 ? Math.log10(fields.number(key)) : fields.number(key) * Math.log10(base);
    return Number.isFinite(value) ? value : fields.fail(`expected a probability above 0 for ${key}=.`);
  };
  const scales = Object.entries({ a: setting('acscale', 1), l: setting('lmscale', 1), r: setting('prscale', 1) });
  const penalty = logarithm(header('wdpenalty'), 'wdpenalty');
  for (const link of listed('J', 'L', 'links')) {
    const to = nodeAt(link, 'E');
    const words = (link.has('W') ? link : to.fields).words();
    const weight = scales.reduce((sum, [key, scale]) => sum + scale * logarithm(link, key), penalty * words.length);
    if (!Number.isFinite(weight)) link.fail('expected a finite score, but the scales make this one too large.');
    nodeAt(link, 'S').leaving.push({ to, words, weight });
    to.entering++;
  }

  const sorted = sortNodes([...nodes.values()]);
  const terminal = (key: string, candidates: Node[]): Node => {
    if (header(key).has(key)) return nodeAt(header(key), key);
    if (candidates.length === 1) return candidates[0];
    return header('N').fail(`expected one ${key} node, but got ${candidates.length}. Name it with ${key}=.`);
  };
  const start = terminal(
    'start',
    sorted.filter((node) => node.entering === 0),
  );
  const end = terminal(
    'end',
    sorted.filter((node) => node.leaving.length === 0),
  );
  const between = sorted.slice(sorted.indexOf(start), sorted.indexOf(end) + 1);
  if (between.length === 0) header('end').fail('expected the end node to come after the start node, but it does not.');

  // No link enters the start node, so its own word needs an edge before it.
  const opening = start.fields.words();
  const numbers = new Map(between.map((node, at) => [node, at + opening.length]));
  const edges: Edge<never>[] = opening.length > 0 ? [{ from: 0, to: 1, words: opening, weight: 0 }] : [];
  for (const [node, from] of numbers) {
    for (const { to, words, weight } of node.leaving) {
      if (numbers.has(to)) edges.push({ from, to: numbers.get(to)!, words, weight });
    }
  }
  return { nodes: between.length + opening.length, edges };
}
