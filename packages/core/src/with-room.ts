/** The array itself if it has room for `length` numbers, else a larger copy. */
export function withRoom<Numbers extends Int32Array | Float64Array>(array: Numbers, length: number): Numbers {
  return length <= array.length ? array : enlarged(array, length * 2);
}

function enlarged<Numbers extends Int32Array | Float64Array>(array: Numbers, length: number): Numbers {
  const larger = new (array.constructor as new (length: number) => Numbers)(length);
  larger.set(array);
  return larger;
}
