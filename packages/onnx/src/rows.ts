/** Each name's row in a table whose row 0 is for the unknown. */
export function rowsOf(names: Iterable<string>): Map<string, number> {
  const rows = new Map<string, number>();
  let row = 0;
  for (const name of names) rows.set(name, ++row);
  return rows;
}

/** The same for tens of thousands of hashes. It is flat, since a look-up mostly waits on memory. */
export class HashRows {
  /** A hash, then its row, or 0 in a free slot. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(hashes: Int32Array) {
    this.slots = new Int32Array(2 ** (34 - Math.clz32(hashes.length)));
    this.mask = this.slots.length - 2;
    hashes.forEach((hash, at) => {
      const slot = this.slotOf(hash);
      this.slots[slot] = hash;
      this.slots[slot + 1] = at + 1;
    });
  }

  get(hash: number): number {
    return this.slots[this.slotOf(hash) + 1];
  }

  private slotOf(hash: number): number {
    const { slots, mask } = this;
    let slot = (hash << 1) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}
