const enum Ascii {
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  Colon = 0x3a,
  OpenList = 0x5b,
  Backslash = 0x5c,
  CloseList = 0x5d,
  OpenObject = 0x7b,
  CloseObject = 0x7d,
}

/** Enough for a batch of ordinary lines. A buffer that one long line has grown far beyond this is not kept. */
const USUAL_BYTES = 1 << 20;

/**
 * Gathers output as UTF-8. It writes JSON itself, since a result has some 400 bytes a word, and `JSON.stringify` would
 * build them as a string of two-byte characters, to be copied and then encoded.
 */
export class Utf8Buffer {
  private bytes = Buffer.allocUnsafeSlow(USUAL_BYTES);
  private length = 0;

  text(text: string): void {
    this.reserve(Buffer.byteLength(text));
    this.length += this.bytes.write(text, this.length);
  }

  /** Writes what `JSON.stringify` gives for plain data. */
  json(value: unknown): void {
    if (typeof value === 'string') this.string(value);
    else if (typeof value === 'number') this.number(value);
    else if (Array.isArray(value)) this.list(value);
    else if (typeof value === 'object' && value !== null) this.object(value as Record<string, unknown>);
    else this.text(JSON.stringify(value ?? null));
  }

  /** Empties the buffer, and returns what it had in memory of its own, which can go to another thread. */
  take(): Uint8Array<ArrayBuffer> {
    const taken = Buffer.allocUnsafeSlow(this.length);
    this.bytes.copy(taken, 0, 0, this.length);
    if (this.bytes.length > 8 * USUAL_BYTES) this.bytes = Buffer.allocUnsafeSlow(USUAL_BYTES);
    this.length = 0;
    return taken;
  }

  private list(items: readonly unknown[]): void {
    this.byte(Ascii.OpenList);
    for (let at = 0; at < items.length; at++) {
      if (at > 0) this.byte(Ascii.Comma);
      this.json(items[at]);
    }
    this.byte(Ascii.CloseList);
  }

  private object(fields: Record<string, unknown>): void {
    let first = true;
    this.byte(Ascii.OpenObject);
    for (const name in fields) {
      const value = fields[name];
      if (value === undefined) continue;
      if (!first) this.byte(Ascii.Comma);
      first = false;
      this.string(name);
      this.byte(Ascii.Colon);
      this.json(value);
    }
    this.byte(Ascii.CloseObject);
  }

  /** Encodes Latin and Arabic, and leaves a text with escapes or wider characters to the runtime. */
  private string(text: string): void {
    const { length } = text;
    this.reserve(2 * length + 2);
    const { bytes } = this;
    let end = this.length;
    bytes[end++] = Ascii.Quote;
    for (let at = 0; at < length; at++) {
      const code = text.charCodeAt(at);
      if (code < 0x80) {
        if (code < Ascii.Space || code === Ascii.Quote || code === Ascii.Backslash) return this.text(JSON.stringify(text));
        bytes[end++] = code;
      } else if (code < 0x800) {
        bytes[end++] = 0xc0 | (code >> 6);
        bytes[end++] = 0x80 | (code & 0x3f);
      } else return this.text(JSON.stringify(text));
    }
    bytes[end++] = Ascii.Quote;
    this.length = end;
  }

  private number(value: number): void {
    const digits = Number.isFinite(value) ? String(value) : 'null';
    for (let at = 0; at < digits.length; at++) this.byte(digits.charCodeAt(at));
  }

  private byte(code: number): void {
    this.reserve(1);
    this.bytes[this.length++] = code;
  }

  private reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.grow(this.length + count);
  }

  private grow(least: number): void {
    const larger = Buffer.allocUnsafeSlow(Math.max(least, 2 * this.bytes.length));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
  }
}
