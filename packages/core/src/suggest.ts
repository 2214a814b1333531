/** The number of single-letter insertions, deletions and substitutions that turn one string into another. */
export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(row[j + 1] + 1, next[j] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** The end of an error message about an unknown name: the likely one, or else all that are allowed. */
export function suggest(given: string, allowed: readonly string[]): string {
  const distance = (name: string): number => editDistance(given.slice(0, 50).toLowerCase(), name.toLowerCase());
  const [nearest] = [...allowed].sort((a, b) => distance(a) - distance(b));
  const near = nearest !== undefined && distance(nearest) <= Math.min(2, given.length / 3);
  return near ? `Did you mean "${nearest}"?` : `Expected one of: ${allowed.join(', ')}.`;
}
