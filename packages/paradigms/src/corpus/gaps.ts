/** A record without its undefined fields, so that a missing layer is simply absent. */
export function withoutGaps<Fields extends object>(fields: Fields): Fields {
  const kept = {} as Fields;
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept;
}
