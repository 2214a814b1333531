/**
 * A trie in flat arrays, with its nodes in breadth-first order. The children of node n are the nodes from
 * `firstChild[n]` up to `firstChild[n + 1]`, and its entries lie in `entries` likewise.
 */
export interface Trie {
  letters: Uint16Array;
  firstChild: Uint32Array;
  firstEntry: Uint32Array;
  entries: Uint32Array;
}

/** Builds a trie whose entries are the indexes of `keys`. */
export function buildTrie(keys: readonly string[]): Trie {
  const order = keys.map((_, index) => index).sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : a - b));
  const nodes = [{ from: 0, to: order.length, depth: 0, letter: 0 }];
  const firstChild: number[] = [];
  const firstEntry: number[] = [];
  const entries: number[] = [];
  for (const { from, to, depth } of nodes) {
    firstChild.push(nodes.length);
    firstEntry.push(entries.length);
    let at = from;
    while (at < to && keys[order[at]].length === depth) entries.push(order[at++]);
    while (at < to) {
      const start = at;
      const letter = keys[order[at]].charCodeAt(depth);
      while (at < to && keys[order[at]].charCodeAt(depth) === letter) at++;
      nodes.push({ from: start, to: at, depth: depth + 1, letter });
    }
  }
  return {
    letters: Uint16Array.from(nodes, (node) => node.letter),
    firstChild: Uint32Array.from([...firstChild, nodes.length]),
    firstEntry: Uint32Array.from([...firstEntry, entries.length]),
    entries: Uint32Array.from(entries),
  };
}
