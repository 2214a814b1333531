import type { Edge, Lattice } from '@lahja/lm';
import type { Arc, Option } from './lattices';
import type { Standard } from './standard';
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

/** Makes a lattice of options. One that ends in a clitic, as اتصل ب does, joins those that follow it. */
export function weave(options: readonly Option[], length: number, standard: Standard, weights: Weights): Lattice<Arc> {
  const starting: Option[][] = Array.from({ length: length + 1 }, () => []);
  for (const option of options) starting[option.from].push(option);
  const edges: Edge<Arc>[] = [];
  const loose = weights.note('loose-clitic');
  for (const { from, to, words, scoredAs, weight, arc } of options) {
    const whole = arc.kept ? words : glued(words, standard);
    const scored = arc.kept ? scoredAs : whole;
    if (arc.notes.length === 0 || !standard.proclitics.has(scored[scored.length - 1])) {
      edges.push({ from, to, words: whole, scoredAs: scored, weight, payload: arc });
      continue;
    }
    const payload = { ...arc, notes: [...arc.notes, loose] };
    edges.push({ from, to, words: whole, scoredAs: scored, weight: weight + loose.weight, payload });
    const hosts = starting[to].filter((it) => it.arc.notes.length > 0 && it.words.length > 0);
    for (const host of hosts.sort((a, b) => b.weight - a.weight).slice(0, MOST_HOSTS)) {
      const joined = glued([...scored, ...host.scoredAs], standard);
      const both = { start: arc.start, end: host.arc.end, notes: [...arc.notes, ...host.arc.notes], kept: false };
      edges.push({ from, to: host.to, words: joined, scoredAs: joined, weight: weight + host.weight, payload: both });
    }
  }
  return { nodes: length + 1, edges };
}
