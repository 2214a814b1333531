/** The most cells of a batch, padding included. Larger batches leave the processor's cache and are no faster. */
const MOST_CELLS = 1024;

/** A batch ends where padding would be more than this share of it, unless the padding costs less than another run. */
const MOST_PADDING = 0.2;
const FREE_PADDING = 48;

/** Groups items of like length, so that little of a batch is padding. */
export function batchesByLength<Item>(items: readonly Item[], lengthOf: (item: Item) => number): Item[][] {
  const batches: Item[][] = [];
  let batch: Item[] = [];
  let filled = 0;
  for (const item of [...items].sort((a, b) => lengthOf(a) - lengthOf(b))) {
    const length = lengthOf(item);
    const cells = (batch.length + 1) * length;
    filled += length;
    if (batch.length === 0 || cells > MOST_CELLS || cells - filled > Math.max(cells * MOST_PADDING, FREE_PADDING)) {
      batches.push((batch = []));
      filled = length;
    }
    batch.push(item);
  }
  return batches;
}
