import { FEATURES, PARTS_OF_SPEECH, type Features, type PartOfSpeech, type Row } from '@lahja/core';

/** The values that a pack adds to the shared inventory, by feature name. `pos` adds parts of speech. */
export type Declarations = Record<string, string[]>;

/** The features that hold the letters of a prefix or a suffix that a corpus does not label. They take any value. */
export const UNLABELLED_CLITICS = { proclitic: 'prc', enclitic: 'enc' } as const;

export function isUnlabelledClitic(name: string): boolean {
  return Object.values<string>(UNLABELLED_CLITICS).includes(name);
}

/** Checks the tags in a pack's tables against the shared inventory and what the pack declares. */
export class Inventory {
  private readonly partsOfSpeech: string[];
  private readonly values = new Map<string, string[]>();

  constructor({ pos = [], ...declared }: Declarations = {}) {
    this.partsOfSpeech = [...Object.keys(PARTS_OF_SPEECH), ...pos];
    for (const [name, values] of Object.entries(FEATURES)) this.values.set(name, Object.keys(values));
    for (const [name, values] of Object.entries(declared)) {
      this.values.set(name, [...(this.values.get(name) ?? []), ...values]);
    }
  }

  isFeature(name: string): boolean {
    return this.values.has(name);
  }

  pos(row: Row, value: string): PartOfSpeech {
    return row.choice(value, this.partsOfSpeech, 'a part of speech') as PartOfSpeech;
  }

  check(row: Row, name: string, value?: string): void {
    if (isUnlabelledClitic(name)) return;
    row.choice(name, [...this.values.keys()], 'a feature');
    if (value !== undefined) row.choice(value, this.values.get(name)!, `a value of ${name}`);
  }

  features(row: Row, text: string): Features {
    const features = row.pairs(text);
    for (const [name, value] of Object.entries(features)) this.check(row, name, value);
    return features;
  }
}

/** Joins what several corpora or packs declare. */
export function mergeDeclarations(all: readonly (Declarations | undefined)[]): Declarations {
  const merged = new Map<string, string[]>();
  for (const [name, values] of all.flatMap((declares) => Object.entries(declares ?? {}))) {
    merged.set(name, [...new Set([...(merged.get(name) ?? []), ...values])].sort());
  }
  return Object.fromEntries(merged);
}
