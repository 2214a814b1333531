import { editDistance, foldLetters } from '@lahja/core';

export type Sentences = [source: string[], target: string[]];
export type Link = [source: number, target: number];

const ITERATIONS = 4;
/** How fast a link grows less likely as it leaves the diagonal. */
const TENSION = 5;
/** What a word's having no partner weighs against its links. */
const NO_PARTNER = 0.002;

/** How much likelier two words are to be partners for being spelled alike. */
function likeness(a: string, b: string): number {
  const shared = 1 - editDistance(foldLetters(a), foldLetters(b)) / Math.max(a.length, b.length);
  return shared < 0.5 ? 1 : 1 + 30 * shared ** 4;
}

/**
 * Aligns words by IBM Model 1 in both directions at once, with priors for the diagonal and for cognates.
 * A link counts as far as the two directions agree on it.
 */
export function align(corpus: readonly Sentences[]): Link[][] {
  const ids = new Map<string, number>();
  const words: [source: string, target: string][] = [];
  const grids = corpus.map(([source, target]) =>
    Int32Array.from(
      source.flatMap((a) =>
        target.map((b) => {
          if (a === '' || b === '') return -1;
          const key = `${a} ${b}`;
          if (!ids.has(key)) ids.set(key, words.push([a, b]) - 1);
          return ids.get(key)!;
        }),
      ),
    ),
  );
  const priors = Float32Array.from(words, ([a, b]) => likeness(a, b));
  let strengths = priors.map((prior) => prior / 30);

  /** Each link's probability given its source word, and given its target word. */
  const posteriors = (at: number): [Float32Array, Float32Array] => {
    const [rows, columns] = corpus[at].map((side) => side.length);
    const rowSums = new Float32Array(rows).fill(NO_PARTNER);
    const columnSums = new Float32Array(columns).fill(NO_PARTNER);
    const scores = Float32Array.from(grids[at], (id, cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      const score =
        id < 0 ? 0 : strengths[id] * Math.exp(-TENSION * Math.abs((row + 0.5) / rows - (column + 0.5) / columns));
      rowSums[row] += score;
      columnSums[column] += score;
      return score;
    });
    return [
      scores.map((score, cell) => score / rowSums[Math.floor(cell / columns)]),
      scores.map((score, cell) => score / columnSums[cell % columns]),
    ];
  };

  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const counts = new Float32Array(words.length);
    grids.forEach((grid, at) => {
      const [forward, backward] = posteriors(at);
      grid.forEach((id, cell) => id >= 0 && (counts[id] += Math.sqrt(forward[cell] * backward[cell])));
    });
    const totals = [new Map<string, number>(), new Map<string, number>()];
    words.forEach((pair, id) =>
      totals.forEach((sums, side) => sums.set(pair[side], (sums.get(pair[side]) ?? 1) + counts[id])),
    );
    strengths = counts.map(
      (count, id) =>
        (Math.sqrt(priors[id]) * count) / Math.sqrt(totals[0].get(words[id][0])! * totals[1].get(words[id][1])!),
    );
  }

  return grids.map((grid, at) => {
    const columns = corpus[at][1].length;
    const [forward, backward] = posteriors(at);
    const linkOf = (cell: number): Link => [Math.floor(cell / columns), cell % columns];
    const cells = [...grid.keys()];
    const sure = cells.filter((cell) => forward[cell] > 0.4 && backward[cell] > 0.4).map(linkOf);
    // A word that one direction links joins a sure link beside it, as لا does in مش عارف → لا أعرف.
    const beside = ([row, column]: Link): boolean =>
      sure.some(([a, b]) => Math.abs(a - row) + Math.abs(b - column) === 1) &&
      !(sure.some(([a]) => a === row) && sure.some(([, b]) => b === column));
    return [
      ...sure,
      ...cells
        .filter((cell) => Math.max(forward[cell], backward[cell]) > 0.6)
        .map(linkOf)
        .filter(beside),
    ];
  });
}
