import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LahjaError } from '@lahja/core';
import { parse } from 'csv-parse/sync';

/** The text of a file under the open data folder, unzipped if need be. */
export function readText(data: string, path: string): string {
  const file = join(data, path);
  if (!existsSync(file)) {
    throw new LahjaError(
      'bad-data',
      `Expected the source ${file}, but there is no such file. Pass the open data folder with --data.`,
    );
  }
  const bytes = readFileSync(file);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8').normalize('NFC');
}

export function readCsv<Row>(data: string, path: string): Row[] {
  return parse(readText(data, path), { columns: true, relax_column_count: true }) as Row[];
}

/** The cells of a tab-separated file that has no quoting. */
export function readTsv(data: string, path: string): string[][] {
  return readText(data, path)
    .split(/\r?\n/)
    .filter((line) => line !== '')
    .map((line) => line.split('\t'));
}
