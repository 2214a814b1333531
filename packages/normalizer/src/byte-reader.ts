/** The bytes of a file, a piece at a time. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Reads chunks as one run of bytes. Only `fill` waits: the other methods work on what it has buffered. */
export class ByteReader {
  private readonly chunks: AsyncGenerator<Uint8Array>;
  private readonly decoder = new TextDecoder();
  private bytes: Uint8Array = new Uint8Array();

  constructor(chunks: Chunks) {
    this.chunks = (async function* () {
      yield* chunks;
    })();
  }

  get buffered(): number {
    return this.bytes.length;
  }

  /** Buffers at least so many bytes, or all that are left. */
  async fill(length: number): Promise<void> {
    while (this.bytes.length < length) {
      const { done, value } = await this.chunks.next();
      if (done) return;
      const joined = new Uint8Array(this.bytes.length + value.length);
      joined.set(this.bytes);
      joined.set(value, this.bytes.length);
      this.bytes = joined;
    }
  }

  peek(length: number): Uint8Array {
    return this.bytes.subarray(0, length);
  }

  take(length: number): Uint8Array {
    const taken = this.peek(length);
    this.bytes = this.bytes.subarray(length);
    return taken;
  }

  /** Takes the bytes before a separator, or all if there is none, and drops the separator. */
  until(separator: number): Uint8Array {
    const end = this.bytes.indexOf(separator);
    return end < 0 ? this.take(this.buffered) : this.take(end + 1).subarray(0, end);
  }

  textUntil(separator: number): string {
    return this.decoder.decode(this.until(separator));
  }

  async close(): Promise<void> {
    await this.chunks.return(undefined);
  }
}
