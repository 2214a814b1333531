/** For each key below `range`, how many keys are smaller; then the number of keys. */
export function keyOffsets(keys: Uint32Array, range: number): Uint32Array {
  const offsets = new Uint32Array(range + 1);
  for (let at = 0; at < keys.length; at++) offsets[keys[at] + 1]++;
  for (let key = 0; key < range; key++) offsets[key + 1] += offsets[key];
  return offsets;
}

/** The indices of `keys` by rising key, in linear time. Ties stay as `order` has them. */
export function sortByKey(keys: Uint32Array, range: number, order?: Uint32Array): Uint32Array {
  const offsets = keyOffsets(keys, range);
  const sorted = new Uint32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const index = order === undefined ? at : order[at];
    sorted[offsets[keys[index]]++] = index;
  }
  return sorted;
}
