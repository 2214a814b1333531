import { LahjaError, type LanguageModel } from '@lahja/core';
import { checkNumber } from './check-number';
import { checkLattice, type Lattice } from './lattice';

/** A path scores its edges' weights, its weighted language-model score, and these bonuses and penalties. */
export interface DecodeOptions {
  /** Multiplies the language model's base-10 logarithm. 1 by default. */
  modelWeight?: number;
  /** Added for each word that the model scores, to offset its liking for short sentences. 0 by default. */
  wordBonus?: number;
  /** Subtracted for each word that the model does not know. 0 by default. */
  unknownPenalty?: number;
  /** How many of the model's states go on from each node. `Infinity` makes the search exact. */
  beam?: number;
}

export const DEFAULT_BEAM = 32;

/** An edge taken in one state of the model. */
export interface Arc {
  source: Hypothesis;
  /** The edge's index, or -1 for the end of the sentence. */
  edge: number;
  score: number;
  /** The next arc into the same hypothesis. */
  sibling: Arc | undefined;
}

/** All the paths that reach one node in one state of the model. */
export interface Hypothesis {
  /** Its place in the search's result, or -1 if the beam dropped it. */
  index: number;
  state: number;
  /** The score of the best path, which ends in the arc `best`. */
  score: number;
  best: Arc | undefined;
  /** The first of all its arcs, when they are kept. */
  arcs: Arc | undefined;
}

function hypothesis(state: number): Hypothesis {
  return { index: -1, state, score: -Infinity, best: undefined, arcs: undefined };
}

/** Up to this many hypotheses are found faster in a list than in a map. */
const FEW = 16;

/** The hypotheses at one node. */
class Arrivals {
  readonly all: Hypothesis[] = [];
  private byState: Map<number, Hypothesis> | undefined = undefined;

  /** The one in a state, which is made if there is none. */
  in(state: number): Hypothesis {
    const { all } = this;
    for (let at = 0; at < Math.min(all.length, FEW); at++) if (all[at].state === state) return all[at];
    let found = this.byState?.get(state);
    if (found !== undefined) return found;
    if (all.push((found = hypothesis(state))) > FEW) (this.byState ??= new Map()).set(state, found);
    return found;
  }
}

/** The edges' indexes, by the node that they leave. */
function inOrder(edges: Lattice['edges']): number[] {
  const indexes = edges.map((_, at) => at);
  const sorted = edges.every(({ from }, at) => at === 0 || edges[at - 1].from <= from);
  return sorted ? indexes : indexes.sort((a, b) => edges[a].from - edges[b].from);
}

/**
 * Viterbi search, in time linear in the number of edges. Returns the hypotheses that survived, each after all that
 * lead to it: the first is the empty path, and the last gathers the whole sentences.
 */
export function search(
  lattice: Lattice,
  model: LanguageModel,
  options: DecodeOptions,
  keepArcs: boolean,
): Hypothesis[] {
  const { modelWeight = 1, wordBonus = 0, unknownPenalty = 0, beam = DEFAULT_BEAM } = options;
  checkNumber('modelWeight', modelWeight, -Infinity, Infinity);
  checkNumber('wordBonus', wordBonus, -Infinity, Infinity);
  checkNumber('unknownPenalty', unknownPenalty, -Infinity, Infinity);
  if (beam !== Infinity) checkNumber('beam', beam, 1, Infinity, true);
  checkLattice(lattice);

  const { nodes, edges } = lattice;
  const waiting = new Map([[0, new Arrivals()]]);
  waiting.get(0)!.in(model.start).score = 0;
  const survivors: Hypothesis[] = [];
  const next = { state: model.start };

  const survivorsAt = (node: number, most: number): Hypothesis[] => {
    let found = waiting.get(node)?.all ?? [];
    waiting.delete(node);
    if (found.length > most) found = found.sort((a, b) => b.score - a.score).slice(0, most);
    for (const survivor of found) survivor.index = survivors.push(survivor) - 1;
    return found;
  };
  const link = (source: Hypothesis, target: Hypothesis, edge: number, score: number): void => {
    const better = source.score + score > target.score;
    if (!better && !keepArcs) return;
    const arc = { source, edge, score, sibling: target.arcs };
    if (keepArcs) target.arcs = arc;
    if (!better) return;
    target.best = arc;
    target.score = source.score + score;
  };

  let node = -1;
  let sources: Hypothesis[] = [];
  for (const index of inOrder(edges)) {
    const { from, to, words, scoredAs = words, weight } = edges[index];
    if (from !== node) sources = survivorsAt((node = from), beam);
    const ids = scoredAs.map((word) => model.id(word));
    let fixed = weight + wordBonus * ids.length;
    for (const id of ids) if (id === model.unknown) fixed -= unknownPenalty;
    let targets = waiting.get(to);
    if (targets === undefined) waiting.set(to, (targets = new Arrivals()));
    for (const source of sources) {
      let logarithm = 0;
      next.state = source.state;
      for (const id of ids) logarithm += model.score(next.state, id, next);
      link(source, targets.in(next.state), index, fixed + modelWeight * logarithm);
    }
  }

  const goal = hypothesis(model.start);
  for (const source of survivorsAt(nodes - 1, Infinity)) {
    link(source, goal, -1, modelWeight * model.score(source.state, model.end, next));
  }
  if (goal.best === undefined) {
    throw new LahjaError(
      'bad-input',
      `Expected a path from node 0 to node ${nodes - 1}, but there is none. Give every stretch at least one edge.`,
    );
  }
  goal.index = survivors.push(goal) - 1;
  return survivors;
}
