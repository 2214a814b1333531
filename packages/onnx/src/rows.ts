import { IntMap } from '@lahja/core';

/** Each name's row in a table whose row 0 is for the unknown. */
export function rowsOf(names: Iterable<string>): Map<string, number> {
  const rows = new Map<string, number>();
  let row = 0;
  for (const name of names) rows.set(name, ++row);
  return rows;
}

/** The same for tens of thousands of hashes. */
export function hashRowsOf(hashes: Int32Array): IntMap {
  const rows = new IntMap(hashes.length);
  for (let at = 0; at < hashes.length; at++) rows.set(hashes[at], at + 1);
  return rows;
}
