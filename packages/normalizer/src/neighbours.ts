import { cluster } from './clusters';
import type { WordVectors } from './read-vectors';
import { dotRows, rowOf, toUnitRows } from './similarity';
import { whiten } from './whiten';

interface Neighbour {
  row: number;
  cosine: number;
  candidate: boolean;
}

/**
 * Tells which words are a word's nearest neighbours by cosine. Comparing all pairs of 200,000 words would take hours, so
 * the words are clustered, and a search goes through the nearest clusters until other words have crowded out its
 * candidates, which is soon for most, or it has compared `breadth` words.
 */
export class NeighbourIndex {
  private readonly width: number;
  private readonly breadth: number;
  private readonly centres: Float32Array;
  /** The words and their vectors, cluster by cluster, and the row where each cluster starts. */
  private readonly words: string[] = [];
  private readonly rows: Float32Array;
  private readonly starts: number[] = [0];
  private readonly rowOfWord = new Map<string, number>();
  private readonly products: Float32Array;

  /** A space of no more than `breadth` words is searched exactly. */
  constructor({ words, dimensions, values }: WordVectors, breadth: number, whitened: boolean) {
    const units = values.slice();
    toUnitRows(units, dimensions);
    if (whitened) whiten(units, dimensions);
    const { centres, members } = cluster(units, dimensions, Math.ceil(words.length ** 0.5));
    this.width = dimensions;
    this.breadth = breadth;
    this.centres = centres;
    this.rows = new Float32Array(units.length);
    this.products = new Float32Array(words.length);
    for (const rows of members) {
      for (const row of rows) {
        this.rows.set(rowOf(units, row, dimensions), this.words.length * dimensions);
        this.rowOfWord.set(words[row], this.words.length);
        this.words.push(words[row]);
      }
      this.starts.push(this.words.length);
    }
  }

  /**
   * Which of some candidates are among a word's `count` nearest neighbours. `fits` is asked only about those near enough
   * to matter. A search that stops short can keep a candidate that just misses, but never loses a true neighbour.
   */
  among(word: string, candidates: Iterable<string>, count: number, fits: (other: string) => boolean): string[] {
    const { products, starts, rows } = this;
    const own = this.rowOfWord.get(word)!;
    const query = rowOf(rows, own, this.width);
    const best: Neighbour[] = [];
    const least = (): number => best[count - 1]?.cosine ?? -Infinity;
    const insert = (neighbour: Neighbour): void => {
      let place = best.length;
      while (place > 0 && best[place - 1].cosine < neighbour.cosine) place--;
      best.splice(place, 0, neighbour);
      if (best.length > count) best.pop();
    };
    for (const other of candidates) {
      const row = this.rowOfWord.get(other)!;
      dotRows(query, rows, row, row + 1, products);
      if (products[0] > least() && fits(other)) insert({ row, cosine: products[0], candidate: true });
    }
    let compared = 0;
    for (const near of best.length > 0 ? this.clustersNear(query) : []) {
      const first = starts[near];
      const last = starts[near + 1];
      dotRows(query, rows, first, last, products);
      for (let row = first, floor = least(); row < last; row++) {
        const cosine = products[row - first];
        if (cosine <= floor || row === own || best.some((it) => it.row === row)) continue;
        insert({ row, cosine, candidate: false });
        floor = least();
      }
      compared += last - first;
      if (compared >= this.breadth || !best.some((it) => it.candidate)) break;
    }
    return best.filter((it) => it.candidate).map(({ row }) => this.words[row]);
  }

  /** The clusters, nearest first. A search stops after a few, so they are picked one by one and not sorted. */
  private *clustersNear(query: Float32Array): Iterable<number> {
    const cosines = new Float32Array(this.starts.length - 1);
    dotRows(query, this.centres, 0, cosines.length, cosines);
    for (let left = cosines.length; left > 0; left--) {
      let best = 0;
      for (let at = 1; at < cosines.length; at++) if (cosines[at] > cosines[best]) best = at;
      cosines[best] = -Infinity;
      yield best;
    }
  }
}
