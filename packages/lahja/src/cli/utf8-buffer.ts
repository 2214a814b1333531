/** Enough for a batch of ordinary lines. A buffer that one long line has grown far beyond this is not kept. */
const USUAL_BYTES = 1 << 20;

/** The most bytes that a UTF-16 code unit becomes. */
const BYTES_A_UNIT = 3;

/** Gathers output as UTF-8. Each piece is encoded as it comes, which spares copying them all into one string first. */
export class Utf8Buffer {
  private bytes = Buffer.allocUnsafeSlow(USUAL_BYTES);
  private length = 0;

  add(text: string): void {
    const most = this.length + BYTES_A_UNIT * text.length;
    if (most > this.bytes.length) this.bytes = this.copy(Math.max(most, 2 * this.length));
    this.length += this.bytes.write(text, this.length);
  }

  /** Empties the buffer, and returns what it had in memory of its own, which can go to another thread. */
  take(): Uint8Array<ArrayBuffer> {
    const taken = this.copy(this.length);
    if (this.bytes.length > 8 * USUAL_BYTES) this.bytes = Buffer.allocUnsafeSlow(USUAL_BYTES);
    this.length = 0;
    return taken;
  }

  private copy(size: number): Buffer<ArrayBuffer> {
    const copy = Buffer.allocUnsafeSlow(size);
    this.bytes.copy(copy, 0, 0, this.length);
    return copy;
  }
}
