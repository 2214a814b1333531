/**
 * The type of a value that comes from a file. A string names types: `String`, `Int8Array|Int16Array`. `[shape]` is a
 * list. In an object, a key that ends in `?` is optional, and `*` stands for every key.
 */
export type Shape = string | Shape[] | { [key: string]: Shape };

/** Says where a value first departs from a shape, if it does: `"bases.0" should be String, but is Null`. */
export function misfitOf(value: unknown, shape: Shape, path: readonly string[] = []): string | undefined {
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
  const types = typeof shape === 'string' ? shape.split('|') : [Array.isArray(shape) ? 'Array' : 'Object'];
  if (!types.includes(type)) {
    return `"${path.join('.')}" should be ${types.join(' or ')}, but is ${value === undefined ? 'missing' : type}`;
  }
  if (typeof shape === 'string') return undefined;
  const fields = value as Record<string, unknown>;
  for (const [pattern, inner] of Object.entries(Array.isArray(shape) ? { '*': shape[0] } : shape)) {
    for (const key of pattern === '*' ? Object.keys(fields) : [pattern.replace(/\?$/, '')]) {
      if (pattern.endsWith('?') && fields[key] === undefined) continue;
      const misfit = misfitOf(fields[key], inner, [...path, key]);
      if (misfit !== undefined) return misfit;
    }
  }
  return undefined;
}
