/** A map from 32-bit integers to positive ones, in one flat array. A look-up touches one line of memory, where a `Map`'s touches three. */
export class IntMap {
  private cells: Int32Array;
  private size = 0;

  /** Takes how many keys to make room for at first. */
  constructor(expected = 255) {
    this.cells = new Int32Array(4 << (32 - Math.clz32(expected)));
  }

  /** Zero for a key that is absent. */
  get(key: number): number {
    return this.cells[this.slotOf(key) + 1];
  }

  set(key: number, value: number): void {
    const slot = this.slotOf(key);
    if (this.cells[slot + 1] === 0) this.size++;
    this.cells[slot] = key;
    this.cells[slot + 1] = value;
    if (this.size * 4 > this.cells.length) this.grow();
  }

  private slotOf(key: number): number {
    const { cells } = this;
    const mask = cells.length - 2;
    let slot = (Math.imul(key, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (cells[slot] !== key && cells[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.cells;
    this.cells = new Int32Array(old.length * 2);
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.set(old[slot], old[slot + 1]);
  }
}
