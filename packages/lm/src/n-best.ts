import { hashText, type LanguageModel, mix } from '@lahja/core';
import { checkNumber } from './check-number';
import { type Path, pathOf } from './decode';
import type { Lattice } from './lattice';
import { type Arc, DEFAULT_BEAM, type DecodeOptions, type Hypothesis, search } from './search';

/** The most sentences that `nBest` gives. */
export const MAX_N_BEST = 1000;

/** A path into a hypothesis, with two hashes of its words. */
interface Prefix {
  score: number;
  edge: number;
  before: Prefix | undefined;
  high: number;
  low: number;
}

/** The best paths into a hypothesis, as far as they have been asked for. */
interface Ranking {
  found: Prefix[];
  seen: Set<number>;
  /** For each arc that has more to give, the rank of the next path into its source. */
  cursors: { arc: Arc; rank: number }[];
}

/**
 * Huang and Chiang's lazy enumeration. Each hypothesis keeps only the best path for each sequence of words, so the
 * many ways to spell one sentence never multiply.
 */
class Enumerator {
  private readonly rankings = new Map<Hypothesis, Ranking>();

  constructor(private readonly lattice: Lattice) {}

  /** The paths into `goal`, best first: `count` of them, if it has so many. */
  best(goal: Hypothesis, count: number): Prefix[] {
    // A stack in place of recursion, which would go as deep as the sentence is long.
    const wanted = [{ ranking: this.rankingOf(goal), count }];
    while (wanted.length > 0) {
      const { ranking, count } = wanted[wanted.length - 1];
      if (ranking.found.length >= count || ranking.cursors.length === 0) wanted.pop();
      else {
        const needed = this.advance(ranking);
        if (needed !== undefined) wanted.push({ ranking: needed, count: needed.found.length + 1 });
      }
    }
    return this.rankingOf(goal).found;
  }

  private rankingOf(hypothesis: Hypothesis): Ranking {
    let ranking = this.rankings.get(hypothesis);
    if (ranking !== undefined) return ranking;
    this.rankings.set(hypothesis, (ranking = { found: [], seen: new Set(), cursors: [] }));
    for (let arc = hypothesis.arcs; arc !== undefined; arc = arc.sibling) ranking.cursors.push({ arc, rank: 0 });
    // In the order of the search, so that ties fall as they do in `decode`.
    ranking.cursors.reverse();
    if (hypothesis.index === 0) ranking.found.push({ score: 0, edge: -1, before: undefined, high: 0, low: 0 });
    return ranking;
  }

  /** Takes one step towards the next path, or returns the ranking that must grow first. */
  private advance({ found, seen, cursors }: Ranking): Ranking | undefined {
    let best = 0;
    let bestScore = -Infinity;
    for (let at = 0; at < cursors.length; at++) {
      const { arc, rank } = cursors[at];
      let score = arc.source.score;
      if (rank > 0) {
        // A path that is not found yet scores no more than the one before it.
        const known = this.rankingOf(arc.source).found;
        score = known[Math.min(rank, known.length - 1)].score;
      }
      if (score + arc.score > bestScore) [best, bestScore] = [at, score + arc.score];
    }
    const { arc, rank } = cursors[best];
    const source = this.rankingOf(arc.source);
    if (rank < source.found.length) {
      cursors[best].rank++;
      const prefix = this.extend(source.found[rank], arc);
      const key = prefix.high * 2 ** 22 + (prefix.low & 0x3fffff);
      if (!seen.has(key)) found.push(prefix);
      seen.add(key);
    } else if (source.cursors.length > 0) return source;
    else cursors.splice(best, 1);
    return undefined;
  }

  private extend(before: Prefix, { edge, score }: Arc): Prefix {
    let { high, low } = before;
    for (const word of edge < 0 ? [] : this.lattice.edges[edge].words) {
      const hash = hashText(word);
      // A Feistel round is reversible, so prefixes that differ still do after any number of the same words.
      [high, low] = [low ^ mix(high, hash), high ^ hash];
    }
    return { score: before.score + score, edge, before, high, low };
  }
}

/**
 * The `n` best distinct sentences of a lattice, best first, each by its best path. The beam widens to `n`, unless the
 * options set it.
 */
export function nBest<Payload>(
  lattice: Lattice<Payload>,
  model: LanguageModel,
  n: number,
  options: DecodeOptions = {},
): Path<Payload>[] {
  checkNumber('the number of sentences', n, 1, MAX_N_BEST, true);
  const goal = search(lattice, model, { ...options, beam: options.beam ?? Math.max(DEFAULT_BEAM, n) }, true).at(-1)!;
  return new Enumerator(lattice).best(goal, n).map((last) => {
    const backwards: number[] = [];
    for (let prefix: Prefix | undefined = last; prefix !== undefined; prefix = prefix.before)
      backwards.push(prefix.edge);
    return pathOf(lattice, backwards, last.score);
  });
}
