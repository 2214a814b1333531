/** Counts of things, in groups. */
export class Tally {
  private readonly groups = new Map<string, Map<string, number>>();

  add(group: string, item: string, count = 1): void {
    let items = this.groups.get(group);
    if (items === undefined) this.groups.set(group, (items = new Map()));
    items.set(item, (items.get(item) ?? 0) + count);
  }

  count(group: string, item: string): number {
    return this.groups.get(group)?.get(item) ?? 0;
  }

  total(group: string): number {
    let sum = 0;
    this.groups.get(group)?.forEach((count) => (sum += count));
    return sum;
  }

  /** A group's items with their counts, commonest first. Ties keep the order in which they came. */
  ranked(group: string): [item: string, count: number][] {
    return [...(this.groups.get(group) ?? [])].sort((a, b) => b[1] - a[1]);
  }

  commonest(group: string): string | undefined {
    return this.ranked(group)[0]?.[0];
  }

  get names(): string[] {
    return [...this.groups.keys()];
  }
}
