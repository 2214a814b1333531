/** A workbook is read whole, each sheet as a rectangle that reaches its farthest cell. */
const MOST_CELLS = 20_000_000;
const MOST_BYTES = 500_000_000;

/** A cell that holds something, with its column and its row: `<c r="B7">`. One with only a style closes itself. */
const FILLED_CELL = /<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;

/** Says why a workbook is too large to read, if it is, from the sizes and places that it claims. */
export async function excessOf(workbook: Uint8Array): Promise<string | undefined> {
  const { unzipSync } = await import('fflate');
  let claimed = 0;
  const parts = unzipSync(workbook, {
    filter: ({ name, originalSize }) => (claimed += originalSize) <= MOST_BYTES && name.includes('worksheets/'),
  });
  if (claimed > MOST_BYTES) return `expected at most ${MOST_BYTES} bytes unzipped, got ${claimed}. Save it as CSV.`;
  for (const part of Object.values(parts)) {
    let [width, height] = [0, 0];
    for (const [, column, row] of new TextDecoder().decode(part).matchAll(FILLED_CELL)) {
      width = Math.max(
        width,
        [...column].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
      );
      height = Math.max(height, Number(row));
      if (width * height <= MOST_CELLS) continue;
      return `expected a sheet of at most ${MOST_CELLS} cells, but one reaches ${column}${row}. Clear any stray cell, or save it as CSV.`;
    }
  }
  return undefined;
}
