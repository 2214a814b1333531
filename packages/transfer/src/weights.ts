/** One reason for a path's score. `weight` is what it adds, a base-10 logarithm. */
export interface Note {
  readonly feature: string;
  readonly value: number;
  readonly weight: number;
}

/** The weight of each feature of a path. One that no table lists weighs nothing. */
export class Weights {
  constructor(private readonly table: ReadonlyMap<string, number>) {}

  of(feature: string): number {
    return this.table.get(feature) ?? 0;
  }

  /** `prior` is a weight that a table gives the thing itself, as a rule's row does. */
  note(feature: string, value = 1, prior = 0): Note {
    return { feature, value, weight: prior + this.of(feature) * value };
  }
}

export function total(notes: readonly Note[]): number {
  let sum = 0;
  for (const note of notes) sum += note.weight;
  return sum;
}

/** The features that name a table's row, as `rule: negated-past` does, and so explain a change. */
export function causesOf(notes: readonly Note[]): string[] {
  return [...new Set(notes.map((note) => note.feature).filter((feature) => feature.includes(': ')))];
}
