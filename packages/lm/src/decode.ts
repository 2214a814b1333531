import type { LanguageModel } from '@lahja/core';
import type { Edge, Lattice } from './lattice';
import { type DecodeOptions, search } from './search';

/** One sentence of a lattice. */
export interface Path<Payload = unknown> {
  words: string[];
  /** The lattice's own edges, in order. */
  edges: Edge<Payload>[];
  score: number;
}

/** The path whose arcs, from the last to the first, have these edges. */
export function pathOf<Payload>(lattice: Lattice<Payload>, backwards: number[], score: number): Path<Payload> {
  const edges = backwards.filter((index) => index >= 0).map((index) => lattice.edges[index]);
  return { words: edges.reverse().flatMap((edge) => edge.words), edges, score };
}

/** The best sentence of a lattice. */
export function decode<Payload>(
  lattice: Lattice<Payload>,
  model: LanguageModel,
  options: DecodeOptions = {},
): Path<Payload> {
  const goal = search(lattice, model, options, false).at(-1)!;
  const backwards: number[] = [];
  for (let arc = goal.best; arc !== undefined; arc = arc.source.best) backwards.push(arc.edge);
  return pathOf(lattice, backwards, goal.score);
}
