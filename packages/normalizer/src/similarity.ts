/** The dot product of a query with each row of a matrix from `first` up to `last`, written to the start of `products`. */
export function dotRows(
  query: Float32Array,
  rows: Float32Array,
  first: number,
  last: number,
  products: Float32Array,
): void {
  const width = query.length;
  let row = first;
  // Four rows at once share each read of the query, and their sums don't wait for one another.
  for (; row + 4 <= last; row += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = 0, cell = row * width; at < width; at++, cell++) {
      const value = query[at];
      a += value * rows[cell];
      b += value * rows[cell + width];
      c += value * rows[cell + 2 * width];
      d += value * rows[cell + 3 * width];
    }
    products[row - first] = a;
    products[row - first + 1] = b;
    products[row - first + 2] = c;
    products[row - first + 3] = d;
  }
  for (; row < last; row++) {
    let sum = 0;
    for (let at = 0; at < width; at++) sum += query[at] * rows[row * width + at];
    products[row - first] = sum;
  }
}

/** Scales each row to length one, so that dot products are cosines. A row of zeros stays as it is. */
export function toUnitRows(rows: Float32Array, width: number): void {
  for (let start = 0; start < rows.length; start += width) {
    let squares = 0;
    for (let at = start; at < start + width; at++) squares += rows[at] * rows[at];
    const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
    for (let at = start; at < start + width; at++) rows[at] *= scale;
  }
}

/** One row of a matrix, as a view. */
export function rowOf(rows: Float32Array, row: number, width: number): Float32Array {
  return rows.subarray(row * width, (row + 1) * width);
}
