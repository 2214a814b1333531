import type { Writable } from 'node:stream';

const REDRAW_MS = 250;
const CLEAR_LINE = '\r\x1b[K';

/** A line on a terminal that says how far a run has come. A run that ends before the first redraw shows nothing. */
export class Progress {
  lines = 0;
  bytes = 0;
  private readonly terminal: Writable | undefined;
  private readonly size: number;
  private readonly started = performance.now();
  private drawn: number | undefined;

  /** `size` is the input's bytes, or NaN where they are unknown. With no terminal, it only counts. */
  constructor(terminal: Writable | undefined, size: number) {
    this.terminal = terminal;
    this.size = size;
  }

  draw(): void {
    const now = performance.now();
    if (this.terminal === undefined || now - (this.drawn ?? this.started) < REDRAW_MS) return;
    this.drawn = now;
    const rate = Math.round((this.lines * 1000) / (now - this.started));
    const share = this.size > 0 ? `${Math.min(Math.floor((this.bytes * 100) / this.size), 99)}%, ` : '';
    const [lines, speed] = [this.lines, rate].map((count) => count.toLocaleString('en'));
    this.terminal.write(`${CLEAR_LINE}${share}${lines} lines, ${speed} a second`);
  }

  clear(): void {
    if (this.drawn !== undefined) this.terminal?.write(CLEAR_LINE);
  }
}
