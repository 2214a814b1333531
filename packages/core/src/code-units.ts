/** An array for each short length, since building a string from a reused one is several times faster than appending. */
const buffers: number[][] = Array.from({ length: 64 }, (_, length) => Array.from({ length }, () => 0));

/** The most code units to pass to one call, well below what any runtime's stack holds. */
const CHUNK = 4096;

/** `text.charCodeAt(at)` for a loop that meets strings of all V8's inner kinds, where looking the method up costs more than the rest. */
export function unitAt(text: string, at: number): number {
  return String.prototype.charCodeAt.call(text, at);
}

/** The string of a stretch of UTF-16 code units. */
export function textOf(units: Uint16Array, start: number, end: number): string {
  const buffer = buffers[end - start];
  if (buffer !== undefined) {
    for (let at = start; at < end; at++) buffer[at - start] = units[at];
    return String.fromCharCode.apply(undefined, buffer);
  }
  let text = '';
  for (let at = start; at < end; at += CHUNK)
    text += String.fromCharCode(...units.subarray(at, Math.min(at + CHUNK, end)));
  return text;
}
