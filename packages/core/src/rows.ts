import { LahjaError } from './error';
import { parseFeatures } from './features';
import { suggest } from './suggest';

/** A table's text, with the name by which errors refer to it. */
export interface TableFile {
  name: string;
  text: string;
}

/** A lexicon stores a cost as a byte of tenths. */
const HIGHEST_COST = 25;

/** Decodes a table's file, which must be UTF-8. */
export function toTableFile(name: string, bytes: Uint8Array): TableFile {
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch (cause) {
    throw new LahjaError('bad-data', `${name}: the text is not UTF-8. Save it again as UTF-8.`, { cause });
  }
}

/** One row of a pack's table. An empty cell, written `-`, reads as an empty string. */
export class Row<Column extends string = string> {
  readonly place: string;
  readonly cells: Record<Column, string>;

  constructor(place: string, cells: Record<Column, string>) {
    this.place = place;
    this.cells = cells;
  }

  fail(problem: string): never {
    throw new LahjaError('bad-data', `${this.place}: ${problem}`);
  }

  /** A cell's comma-separated values. */
  list(column: Column): string[] {
    return this.cells[column] === '' ? [] : this.cells[column].split(',');
  }

  /** Space-separated `key:value` pairs. */
  pairs(text: string): Record<string, string> {
    const stray = text.split(' ').find((pair) => pair !== '' && !/^[^:]+:./.test(pair));
    return stray === undefined ? parseFeatures(text) : this.fail(`expected key:value pairs, got "${stray}".`);
  }

  number(column: Column): number {
    const value = Number(this.cells[column]);
    return Number.isFinite(value) ? value : this.fail(`expected a number for ${column}, got "${this.cells[column]}".`);
  }

  cost(column: Column, least = 0): number {
    const cost = this.number(column);
    if (cost >= least && cost <= HIGHEST_COST) return cost;
    return this.fail(`expected a cost from ${least} to ${HIGHEST_COST}, got ${cost}.`);
  }

  /** A value that must be one of a few. `what` names its kind: "a part of speech". */
  choice<Value extends string>(value: string, allowed: readonly Value[], what: string): Value {
    if (allowed.includes(value as Value)) return value as Value;
    return this.fail(`"${value}" is not ${what}. ${suggest(value, allowed)}`);
  }
}

/** Reads tab-separated tables that have these columns. Empty lines and lines that start with `#` are skipped. */
export function readRows<Column extends string>(
  files: readonly TableFile[],
  columns: readonly Column[],
): Row<Column>[] {
  return files.flatMap(({ name, text }) => {
    const rows: Row<Column>[] = [];
    let positions: number[] | undefined;
    let width = 0;
    text.split('\n').forEach((line, index) => {
      const values = line.split('\t').map((cell) => cell.trim());
      if (values[0].startsWith('#') || values.every((cell) => cell === '')) return;
      const row = new Row(`${name}:${index + 1}`, {} as Record<Column, string>);
      if (positions === undefined) {
        width = values.length;
        positions = columns.map((column) => values.findIndex((cell) => cell.toLowerCase() === column));
        if (positions.includes(-1)) row.fail(`expected a header with ${columns.join(', ')}, separated by tabs.`);
        return;
      }
      if (values.slice(width).some((cell) => cell !== '')) row.fail(`expected ${width} cells, got ${values.length}.`);
      positions.forEach((position, at) => {
        row.cells[columns[at]] = values[position] === '-' ? '' : (values[position] ?? '');
      });
      rows.push(row);
    });
    return rows;
  });
}

/** Writes a table that `readRows` reads, under a comment. */
export function writeRows(
  comment: string,
  columns: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const cell = (value: string | number): string => String(value).replace(/[\t\r\n]/g, ' ') || '-';
  return [comment.replace(/^/gm, '# '), ...[columns, ...rows].map((row) => row.map(cell).join('\t')), ''].join('\n');
}
