/** The bits needed for the numbers up to `greatest`. */
export function widthOf(greatest: number): number {
  return Math.max(1, 32 - Math.clz32(greatest));
}

/** The length of `count` numbers, packed. One spare word lets every read take two. */
export function packedLength(count: number, width: number): number {
  return Math.ceil((count * width) / 32) + 1;
}

/** Packs numbers at `width` bits each. */
export function packBits(values: Uint32Array, width: number): Uint32Array {
  const packed = new Uint32Array(packedLength(values.length, width));
  for (let index = 0; index < values.length; index++) {
    const bit = (index & 31) * width;
    const at = (index >>> 5) * width + (bit >>> 5);
    packed[at] |= values[index] << (bit & 31);
    packed[at + 1] |= (values[index] >>> 1) >>> (31 - (bit & 31));
  }
  return packed;
}

/** Reads one of the numbers that `packBits` packed. `width` is under 32. */
export function readBits(packed: Uint32Array, width: number, index: number): number {
  const bit = (index & 31) * width;
  const at = (index >>> 5) * width + (bit >>> 5);
  return ((packed[at] >>> (bit & 31)) | ((packed[at + 1] << 1) << (31 - (bit & 31)))) & (-1 >>> (32 - width));
}

/** The number of bits that are set. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
