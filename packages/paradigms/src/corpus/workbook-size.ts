/** A workbook is read whole, each sheet as a rectangle that reaches its farthest cell. */
const MOST_CELLS = 20_000_000;
const MOST_BYTES = 500_000_000;
/** Excel's own limit. Every row before a numbered one is made, even if that one is empty. */
const MOST_ROWS = 1_048_576;
/** Deflate cannot shrink anything further. */
const HIGHEST_RATIO = 1032;

/** A row or a cell with its place: `<row r="7">`, `<c r="B7">`. One that holds nothing closes itself. */
const PLACED = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["']([A-Z]*)([^"'<>]*)["'][^<>]*?(\/?)>/g;

/** Says why a workbook is too large to read, if it is, from the sizes and places that it claims. A false size throws. */
export async function excessOf(workbook: Uint8Array): Promise<string | undefined> {
  const { unzipSync } = await import('fflate');
  let claimed = 0;
  const parts = unzipSync(workbook, {
    filter({ name, originalSize }) {
      if (originalSize > HIGHEST_RATIO * workbook.length)
        throw new RangeError(`${name} cannot be as large as it says.`);
      return (claimed += originalSize) <= MOST_BYTES && name.includes('worksheets/');
    },
  });
  if (claimed > MOST_BYTES) return `expected at most ${MOST_BYTES} bytes unzipped, got ${claimed}. Save it as CSV.`;
  for (const part of Object.values(parts)) {
    let [width, height] = [0, 0];
    for (const [, column, row, empty] of new TextDecoder().decode(part).matchAll(PLACED)) {
      height = Math.max(height, Number(row));
      if (!(height <= MOST_ROWS))
        return `expected at most ${MOST_ROWS} rows, got row ${row.slice(0, 20)}. Save it as CSV.`;
      if (column === '' || empty !== '') continue;
      const across = [...column].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      width = Math.max(width, across);
      if (width * height <= MOST_CELLS) continue;
      return `expected a sheet of at most ${MOST_CELLS} cells, but one reaches ${column}${row}. Clear any stray cell, or save it as CSV.`;
    }
  }
  return undefined;
}
