import { LahjaError } from '@lahja/core';

/** One way to fill a stretch of a sentence. */
export interface Choice<Payload = unknown> {
  /** None, one or several. */
  words: readonly string[];
  /** What the language model sees, where that is not `words`: `<number>` for ١٢, or a lemma for a word. */
  scoredAs?: readonly string[];
  /** Added to the score of every path through it. It is a base-10 logarithm, as the model's scores are. */
  weight: number;
  /** Anything that the caller wants back with a path. */
  payload?: Payload;
}

export interface Edge<Payload = unknown> extends Choice<Payload> {
  from: number;
  to: number;
}

/** Alternative sentences, as the paths from node 0 to the last node. Every edge leads to a higher node. */
export interface Lattice<Payload = unknown> {
  /** The number of nodes. */
  nodes: number;
  edges: readonly Edge<Payload>[];
}

/**
 * The lattice that takes one choice from each slot in turn.
 *
 * @example
 * wordMesh([[{ words: ['لا'], weight: 0 }, { words: ['لم'], weight: -0.3 }], [{ words: ['يكتب'], weight: 0 }]]);
 */
export function wordMesh<Payload>(slots: readonly (readonly Choice<Payload>[])[]): Lattice<Payload> {
  return {
    nodes: slots.length + 1,
    // Field by field: edges made by spreading are several times slower to build and to read.
    edges: slots.flatMap((choices, from) =>
      choices.map(({ words, scoredAs, weight, payload }) => ({ from, to: from + 1, words, scoredAs, weight, payload })),
    ),
  };
}

/** Throws unless a lattice's nodes and edges are well formed. */
export function checkLattice({ nodes, edges }: Lattice): void {
  const fail = (expected: string, given: string): never => {
    throw new LahjaError('bad-input', `Expected ${expected}, but ${given}.`);
  };
  if (!Number.isInteger(nodes) || nodes < 1) fail('a lattice of at least one node', `it has ${nodes}`);
  edges.forEach(({ from, to, words, weight }, at) => {
    if (!Number.isInteger(from) || !Number.isInteger(to) || from < 0 || from >= to || to >= nodes) {
      fail(`edges that lead to a higher node, from 0 to ${nodes - 1}`, `edge ${at} leads from ${from} to ${to}`);
    }
    if (!Number.isFinite(weight)) fail('a finite weight on every edge', `edge ${at} has ${weight}`);
    if (!Array.isArray(words)) fail('an array of words on every edge', `edge ${at} has ${typeof words}`);
  });
}
