import { withRoom } from '../with-room';

/** The cost of what has no match. */
export const UNREACHED = 1_000_000;

/** The trie nodes that a walk reached, as triples: the node, how many letters it took, and the cost in tenths. */
export class Matches {
  data: Int32Array = new Int32Array(192);
  length = 0;
  /** A bit for each node reached, so that a new one is seldom looked for. */
  private reached = 0;

  clear(): void {
    this.length = this.reached = 0;
  }

  add(node: number, taken: number, cost: number): void {
    let { data } = this;
    const { length } = this;
    for (let at = this.reached & (1 << node) ? 0 : length; at < length; at += 3) {
      if (data[at] !== node || data[at + 1] !== taken) continue;
      data[at + 2] = Math.min(data[at + 2], cost);
      return;
    }
    if (length + 3 > data.length) data = this.data = withRoom(data, length + 3);
    this.reached |= 1 << node;
    data[length] = node;
    data[length + 1] = taken;
    data[length + 2] = cost;
    this.length = length + 3;
  }
}
