import { defers, type Lexicon } from '../lexicon/lexicon';
import { Layer } from './layer';

export interface Layers {
  /** One for each lexicon, nearest first. */
  readonly all: readonly Layer[];
  /** In the order that their readings count: those that defer to their bases come last. */
  readonly ranked: readonly Layer[];
}

/** Every dialect has the standard layer under it, so a layer over no other stores is shared. */
const soleLayers = new WeakMap<Lexicon, Layer>();

/** The layers of a pack's lexicon and its bases'. Each reads the stems below it, and those that a pack above lends it. */
export function layersOf(lexicons: readonly Lexicon[]): Layers {
  const all = lexicons.map((lexicon, at) => {
    const stores = lexicons.filter(({ meta }, other) => (other < at ? meta.layering?.lends : other > at));
    if (stores.length > 0) return new Layer(lexicon, stores);
    if (!soleLayers.has(lexicon)) soleLayers.set(lexicon, new Layer(lexicon, []));
    return soleLayers.get(lexicon)!;
  });
  return { all, ranked: [...all].sort((a, b) => Number(defers(a.lexicon)) - Number(defers(b.lexicon))) };
}
