/** A longer sentence is read in windows of this many tokens. */
export const WINDOW = 96;

/** The context that a window has on each side of the tokens that it decides. */
const MARGIN = 16;

/** A stretch of a sentence, and the part of it whose tokens it decides. Ends are exclusive. */
export interface Window {
  start: number;
  end: number;
  first: number;
  last: number;
}

/** Cuts a sentence into windows that decide each token once. */
export function windowsOf(length: number): Window[] {
  const windows: Window[] = [];
  for (let first = 0; first < length;) {
    const start = Math.max(first - MARGIN, 0);
    const end = Math.min(start + WINDOW, length);
    const last = end === length ? end : end - MARGIN;
    windows.push({ start, end, first, last });
    first = last;
  }
  return windows;
}
