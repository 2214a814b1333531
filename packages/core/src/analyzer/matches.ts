const UNREACHED = 1_000_000;

/** The trie nodes that a walk reached, as triples: the node, how many letters it took, and the cost in tenths. */
export class Matches {
  data: Int32Array = new Int32Array(192);
  length = 0;
  /** The most letters that a match took. */
  longest = -1;
  private readonly leastCosts: number[] = [];

  clear(): void {
    this.length = 0;
    this.longest = -1;
  }

  /** The cost of the cheapest match that took so many letters. */
  leastCost(taken: number): number {
    return taken > this.longest ? UNREACHED : this.leastCosts[taken];
  }

  add(node: number, taken: number, cost: number): void {
    while (this.longest < taken) this.leastCosts[++this.longest] = UNREACHED;
    if (cost < this.leastCosts[taken]) this.leastCosts[taken] = cost;
    for (let at = 0; at < this.length; at += 3) {
      if (this.data[at] !== node || this.data[at + 1] !== taken) continue;
      this.data[at + 2] = Math.min(this.data[at + 2], cost);
      return;
    }
    if (this.length === this.data.length) this.data = Int32Array.from([...this.data, ...this.data]);
    this.data[this.length++] = node;
    this.data[this.length++] = taken;
    this.data[this.length++] = cost;
  }
}
