import { unitAt } from './code-units';

/** A 32-bit hash of a string. Stored weights are keyed by it, so it never changes. */
export function hashText(text: string, start = 0, end: number = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ unitAt(text, at), 0x01000193);
  return mix(hash, end - start);
}

/** Combines two hashes, in order. The result fits V8's small integers. */
export function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ 0x5bd1e995, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ b, 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >> 1;
}
