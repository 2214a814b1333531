import type { Measurement } from './processes';

export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(introduction: string, headings: readonly string[]): void {
  console.log(`\n${introduction}\n`);
  printRow(headings);
  printRow(headings.map(() => '---'));
}

export function count(value: number): string {
  return value.toLocaleString('en');
}

/** To three digits, which is more than two runs agree on. */
function rough(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** A measurement as words a second, or with no `words` as a time, and then its peak megabytes. */
export function cell({ seconds, megabytes }: Measurement, words?: number): string {
  const time = seconds < 1 ? `${rough(seconds * 1000)} ms` : `${rough(seconds)} s`;
  const memory = megabytes === undefined ? '' : ` (${count(Math.round(megabytes))})`;
  return (words === undefined ? time : `${rough(words / seconds)}/s`) + memory;
}
