/**
 * A copy of an object literal that goes into a result. V8 notices that a literal's objects outlive a collection, as a
 * batch's results do, and from then on makes them in the old heap, where they pile up as garbage with all that they
 * point to. It doesn't follow copies.
 */
export function shortLived<Value extends object>(value: Value): Value {
  return { ...value };
}
