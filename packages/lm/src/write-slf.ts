import { checkLattice, type Lattice } from './lattice';

export const NO_WORD = '!NULL';

/** HTK's escapes: octal for spaces, and a backslash before quotes and backslashes, as in Buckwalter's `'`. */
function escape(text: string): string {
  return text
    .replace(/["'\\]|^!(?=[A-Z])|^<(?=\/?s>)/g, '\\$&')
    .replace(/[ \t\r\n]/g, (space) => `\\${space.charCodeAt(0).toString(8).padStart(3, '0')}`);
}

/**
 * A lattice in HTK's Standard Lattice Format. A link there has one word, so an edge of several becomes a chain.
 * Weights are written as acoustic scores (`a`), which other tools keep when they apply a language model.
 */
export function writeSlf(lattice: Lattice, utterance?: string): string {
  checkLattice(lattice);
  // A chain's nodes come right after the node that it leaves, so that links still lead to higher numbers.
  const numbers = new Uint32Array(lattice.nodes + 1);
  for (const { from, words } of lattice.edges) numbers[from + 1] += Math.max(0, words.length - 1);
  for (let node = 0; node < lattice.nodes; node++) numbers[node + 1] += numbers[node] + 1;
  const taken = numbers.slice();

  const links: string[] = [];
  for (const { from, to, words, weight } of lattice.edges) {
    let start = numbers[from];
    (words.length > 0 ? words.map(escape) : [NO_WORD]).forEach((word, at, all) => {
      const end = at === all.length - 1 ? numbers[to] : ++taken[from];
      links.push(`J=${links.length}\tS=${start}\tE=${end}\tW=${word}\ta=${at === 0 ? weight : 0}`);
      start = end;
    });
  }
  const nodes = numbers[lattice.nodes];
  return [
    'VERSION=1.0',
    ...(utterance === undefined ? [] : [`UTTERANCE=${escape(utterance)}`]),
    'base=10',
    `start=0\tend=${nodes - 1}`,
    `N=${nodes}\tL=${links.length}`,
    ...Array.from({ length: nodes }, (_, node) => `I=${node}`),
    ...links,
    '',
  ].join('\n');
}
