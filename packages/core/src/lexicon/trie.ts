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

/** For walking, each node is three numbers side by side: its letter with a flag, its first child, and its children's bits. */
export const NODE_SIZE = 3;
export const HAS_ENTRIES = 0x10000;

/** One of 32 bits for a letter. Most Arabic letters have their own. */
export function letterBit(letter: number): number {
  return 1 << letter;
}

/** A trie's nodes, laid out for walking when it is first walked. */
export function nodesOf(trie: Trie & { nodes?: Int32Array }): Int32Array {
  if (trie.nodes !== undefined) return trie.nodes;
  const { letters, firstChild, firstEntry } = trie;
  const nodes = new Int32Array((letters.length + 1) * NODE_SIZE);
  for (let node = 0; node < letters.length; node++) {
    let bits = 0;
    for (let child = firstChild[node]; child < firstChild[node + 1]; child++) bits |= letterBit(letters[child]);
    nodes[node * NODE_SIZE] = letters[node] | (firstEntry[node] < firstEntry[node + 1] ? HAS_ENTRIES : 0);
    nodes[node * NODE_SIZE + 1] = firstChild[node];
    nodes[node * NODE_SIZE + 2] = bits;
  }
  nodes[letters.length * NODE_SIZE + 1] = firstChild[letters.length];
  return (trie.nodes = nodes);
}

/** The child of a node along a letter, or -1. */
export function childOf(nodes: Int32Array, node: number, letter: number): number {
  if ((nodes[node * NODE_SIZE + 2] & letterBit(letter)) === 0) return -1;
  let low = nodes[node * NODE_SIZE + 1];
  let high = nodes[(node + 1) * NODE_SIZE + 1] - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = nodes[middle * NODE_SIZE] & 0xffff;
    if (found === letter) return middle;
    if (found < letter) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
