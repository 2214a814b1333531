import { dotRows, rowOf, toUnitRows } from './similarity';

const ROUNDS = 6;
/** The centres are fitted to a sample of about this many rows for each. */
const SAMPLE = 40;

export interface Clusters {
  centres: Float32Array;
  /** The rows in each cluster. */
  members: number[][];
}

/** Groups rows of length one by spherical k-means. The same rows always give the same clusters. */
export function cluster(rows: Float32Array, width: number, count: number): Clusters {
  const size = rows.length / width;
  const centres = new Float32Array(count * width);
  const products = new Float32Array(count);
  const assign = (step: number): number[][] => {
    const members = Array.from({ length: count }, (): number[] => []);
    for (let row = 0; row < size; row += step) {
      dotRows(rowOf(rows, row, width), centres, 0, count, products);
      let best = 0;
      for (let at = 1; at < count; at++) if (products[at] > products[best]) best = at;
      members[best].push(row);
    }
    return members;
  };
  for (let at = 0; at < count; at++) centres.set(rowOf(rows, Math.floor((at * size) / count), width), at * width);
  for (let round = 0; round < ROUNDS; round++) {
    assign(Math.ceil(size / count / SAMPLE)).forEach((members, centre) => {
      for (const row of members) {
        for (let at = 0; at < width; at++) centres[centre * width + at] += rows[row * width + at];
      }
    });
    toUnitRows(centres, width);
  }
  return { centres, members: assign(1) };
}
