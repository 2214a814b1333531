import { hashText } from './hash';

const SEEN_SLOTS = 1 << 16;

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

  /** The hashes of keys that were asked for once. */
  private readonly seen: Int32Array | undefined;

  /**
   * With `repeatsOnly`, a value is kept from the second time that its key comes. Most distinct words come once, and
   * keeping them moves them to the old heap, where the runtime lets garbage pile up.
   */
  constructor(size: number, compute: (key: string) => Value, repeatsOnly = false) {
    this.seen = repeatsOnly ? new Int32Array(SEEN_SLOTS) : undefined;
    this.half = size / 2;
    this.compute = compute;
  }

  get(key: string): Value {
    let value = this.newer.get(key);
    if (value !== undefined) return value;
    const own = detached(key);
    value = this.older.get(own);
    if (value === undefined && this.isFirst(own)) return this.compute(own);
    value ??= this.compute(own);
    if (this.newer.size >= this.half) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(own, value);
    return value;
  }

  private isFirst(key: string): boolean {
    if (this.seen === undefined) return false;
    const hash = hashText(key);
    const first = this.seen[hash & (SEEN_SLOTS - 1)] !== hash;
    this.seen[hash & (SEEN_SLOTS - 1)] = hash;
    return first;
  }
}
