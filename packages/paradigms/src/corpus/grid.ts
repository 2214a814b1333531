import { LahjaError } from '@lahja/core';
import Papa from 'papaparse';
import { excessOf } from './workbook-size';

/** A row of a table, before its columns have meanings. */
export interface GridRow {
  place: string;
  cells: string[];
  /** Whether a quotation mark in it is never closed. */
  broken?: boolean;
}

export const SEPARATORS = ['\t', ',', ';', '|'];

const PADDING =
  /^[\s\p{Cc}\p{Bidi_Control}\u200b]+|(?<![\s\p{Cc}\p{Bidi_Control}\u200b])[\s\p{Cc}\p{Bidi_Control}\u200b]+$/gu;

/** A cell without its padding, or the apostrophe that keeps a spreadsheet from taking it for a formula. */
function cleanCell(cell: string): string {
  return cell
    .replace(PADDING, '')
    .replace(/^'(?=[=+\-@'"＝＋－＠])/, '')
    .normalize('NFC');
}

/** A whole number in plain digits, however a spreadsheet or a keyboard wrote it: 3.0 or ٣. Other text stays. */
export function plainNumber(cell: string): string {
  return cell.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16)).replace(/^(\d+)[.,]0+$/, '$1');
}

export function isBlank({ cells }: GridRow): boolean {
  return cells.every((cell) => cell === '');
}

function parse(name: string, text: string, delimiter: string, quoted: boolean): GridRow[] {
  const rows: GridRow[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: !quoted,
    step({ data, errors }) {
      const broken = errors.length > 0 || (delimiter === '\t' && data.some((cell) => cell.includes('\t')));
      rows.push({ place: `${name}:${line}`, cells: data.map(cleanCell), broken });
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

/** The rows of a text table. */
export function textGrid(name: string, text: string, separator: string): GridRow[] {
  const rows = parse(name, text, separator, true);
  // Spreadsheets quote the cells of a TSV file, but in most corpora a quotation mark is just another token.
  return separator === '\t' && rows.some((row) => row.broken) ? parse(name, text, separator, false) : rows;
}

/** The rows of each sheet of an Excel workbook. */
export async function workbookGrids(name: string, bytes: Uint8Array): Promise<GridRow[][]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const refuse = (error: unknown): never => {
    throw new LahjaError('bad-data', `${name}: expected an Excel workbook. Save it as .xlsx or as CSV in UTF-8.`, {
      cause: error,
    });
  };
  const excess = await excessOf(bytes).catch(refuse);
  if (excess !== undefined) throw new LahjaError('too-large', `${name}: ${excess}`);
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(refuse);
  return sheets.map(({ sheet, data }) =>
    data.map((cells, at) => ({
      place: `${name}${sheets.length > 1 ? `[${sheet}]` : ''}:${at + 1}`,
      cells: cells.map((cell) => cleanCell(String(cell ?? ''))),
    })),
  );
}
