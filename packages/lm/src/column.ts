/** A typed array that grows with what is put in it. */
export class Column<Values extends Uint32Array | Float32Array> {
  length = 0;
  private values: Values;

  constructor(private readonly type: new (length: number) => Values) {
    this.values = new type(256);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new this.type(this.length + (this.length >> 1));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  /** A view of the values so far. */
  view(): Values {
    return this.values.subarray(0, this.length) as Values;
  }
}
