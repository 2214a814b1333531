import type { Edge, Lattice } from '@lahja/lm';
import type { Standard } from './standard';
import type { Arc, Offer } from './stretches';
import type { Weights } from './weights';

/** The most translations of the next word that a loose clitic is tried on. */
const MOST_HOSTS = 6;

/** A clitic is written onto the word after it, within a phrase as between two. */
function glued(words: readonly string[], standard: Standard): string[] {
  const result: string[] = [];
  for (const word of words) {
    const loose = result.length > 0 && standard.proclitics.has(result[result.length - 1]);
    result.push(loose ? standard.attach(result.pop()!, word) : word);
  }
  return result;
}

function edgeOf(from: number, to: number, words: readonly string[], weight: number, payload: Arc): Offer {
  return { from, to, words, scoredAs: words, weight, payload };
}

/** By node, the translations that start there and can take a clitic. */
function hostsByNode(offers: readonly Offer[]): (Offer[] | undefined)[] {
  const hosts: Offer[][] = [];
  for (const it of offers) if (it.payload.notes.length > 0 && it.words.length > 0) (hosts[it.from] ??= []).push(it);
  return hosts;
}

/** Makes a lattice of translations. One that ends in a clitic, as اتصل ب does, joins those that follow it. */
export function weave(offers: readonly Offer[], length: number, standard: Standard, weights: Weights): Lattice<Arc> {
  const edges: Edge<Arc>[] = [];
  let hosts: (Offer[] | undefined)[] | undefined;
  for (const offer of offers) {
    const { from, to, words, weight, payload: arc } = offer;
    const edge = words.length > 1 ? edgeOf(from, to, glued(words, standard), weight, arc) : offer;
    const { scoredAs } = edge;
    if (arc.notes.length === 0 || scoredAs.length === 0 || !standard.proclitics.has(scoredAs[scoredAs.length - 1])) {
      edges.push(edge);
      continue;
    }
    const loose = weights.note('loose-clitic');
    edges.push({ ...edge, weight: weight + loose.weight, payload: { ...arc, notes: [...arc.notes, loose] } });
    const following = (hosts ??= hostsByNode(offers))[to] ?? [];
    for (const host of following.sort((a, b) => b.weight - a.weight).slice(0, MOST_HOSTS)) {
      const both = {
        start: arc.start,
        end: host.payload.end,
        notes: [...arc.notes, ...host.payload.notes],
        kept: false,
      };
      edges.push(edgeOf(from, host.to, glued([...scoredAs, ...host.scoredAs], standard), weight + host.weight, both));
    }
  }
  return { nodes: length + 1, edges };
}
