/** A copy of a string that is safe to keep. V8 makes a slice of over 12 characters point into its text, and so keep it alive. */
export function detached(text: string): string {
  return text.length > 12 ? text.split('').join('') : text;
}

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
    const own = detached(key);
    value = this.older.get(own) ?? this.compute(own);
    if (this.newer.size >= this.half) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(own, value);
    return value;
  }
}
