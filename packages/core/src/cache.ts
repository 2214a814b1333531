/** Remembers recent results, within a bound. When the newer half fills, the older half goes, but for what was used since. */
export class Cache<Value> {
  private readonly half: number;
  private readonly compute: (key: string) => Value;
  private newer = new Map<string, Value>();
  private older = new Map<string, Value>();

  constructor(size: number, compute: (key: string) => Value) {
    this.half = size / 2;
    this.compute = compute;
  }

  get(key: string): Value {
    let value = this.newer.get(key);
    if (value !== undefined) return value;
    // A slice of a text keeps the whole text alive, so the cache holds a copy of its key.
    const own = key.length > 12 ? key.split('').join('') : key;
    value = this.older.get(own) ?? this.compute(own);
    if (this.newer.size >= this.half) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(own, value);
    return value;
  }
}
