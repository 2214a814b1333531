import { FEATURES, PARTS_OF_SPEECH, type FeatureName, type Row } from '@lahja/core';

/** The value of a feature that a word lacks. */
export const ABSENT = '0';

/** Reads the inside of a rule's brackets, as `pos:verb asp:i`. */
export function readPairs<Key extends string>(row: Row, text: string, keys: readonly Key[]): [Key, string][] {
  return (text.match(/\S+/g) ?? []).map((pair) => {
    const [, key, value] = /^([^:]+):(.+)$/.exec(pair) ?? row.fail(`expected a pair such as pos:verb, got "${pair}".`);
    return [row.choice(key, keys, 'something that a rule can name'), value];
  });
}

/** Fails if a key has a fixed list of values, and this is not one of them. */
export function checkValue(row: Row, key: string, value: string): void {
  const allowed = key === 'pos' || key === 'was' ? PARTS_OF_SPEECH : FEATURES[key as FeatureName];
  if (allowed !== undefined && value !== ABSENT) row.choice(value, Object.keys(allowed), `a value of ${key}`);
}
