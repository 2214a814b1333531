import { dotRows, rowOf, toUnitRows } from './similarity';

/** With fewer rows than this for each dimension, the variances are too uncertain to correct. */
const ROWS_A_DIMENSION = 50;
const SAMPLE = 20_000;
/** Keeps a direction with next to no variance from being blown up into noise. */
const RIDGE = 1e-5;

/**
 * Centres rows of length one, gives every direction the same variance, and scales the rows to length one again. Vectors
 * from little text crowd along a few directions that mostly tell frequency, which keeps a rare spelling from its common one.
 */
export function whiten(rows: Float32Array, width: number): void {
  const size = rows.length / width;
  if (size < ROWS_A_DIMENSION * width) return;
  centre(rows, width);
  const transform = invertLower(cholesky(covariance(rows, width)));
  const products = new Float32Array(width);
  for (let row = 0; row < size; row++) {
    dotRows(rowOf(rows, row, width), transform, 0, width, products);
    rows.set(products, row * width);
  }
  toUnitRows(rows, width);
}

function centre(rows: Float32Array, width: number): void {
  const sums = new Float64Array(width);
  for (let at = 0; at < rows.length; at++) sums[at % width] += rows[at];
  for (let at = 0; at < rows.length; at++) rows[at] -= (sums[at % width] * width) / rows.length;
}

/** The lower triangle, from a sample of the rows. */
function covariance(rows: Float32Array, width: number): Float64Array[] {
  const size = rows.length / width;
  const step = Math.ceil(size / SAMPLE);
  const matrix = Array.from({ length: width }, (_, i) => new Float64Array(i + 1).fill(RIDGE, i));
  for (let row = 0; row < size; row += step) {
    const vector = rowOf(rows, row, width);
    matrix.forEach((cells, i) => {
      const scaled = (vector[i] * step) / size;
      for (let j = 0; j <= i; j++) cells[j] += scaled * vector[j];
    });
  }
  return matrix;
}

/** The lower triangle that gives the matrix when multiplied by its own transpose, in place. */
function cholesky(matrix: Float64Array[]): Float64Array[] {
  matrix.forEach((cells, i) => {
    for (let j = 0; j <= i; j++) {
      let rest = cells[j];
      for (let k = 0; k < j; k++) rest -= cells[k] * matrix[j][k];
      cells[j] = i === j ? Math.sqrt(rest) : rest / matrix[j][j];
    }
  });
  return matrix;
}

function invertLower(lower: Float64Array[]): Float32Array {
  const width = lower.length;
  const inverse = new Float32Array(width * width);
  lower.forEach((cells, i) => {
    for (let j = 0; j <= i; j++) {
      let rest = Number(i === j);
      for (let k = j; k < i; k++) rest -= cells[k] * inverse[k * width + j];
      inverse[i * width + j] = rest / cells[i];
    }
  });
  return inverse;
}
