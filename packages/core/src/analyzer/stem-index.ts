import type { Stem } from '../lexicon/entries';
import type { Lexicon } from '../lexicon/lexicon';
import { walkingTrieOf, type WalkingTrie } from '../lexicon/walk';

/** A lexicon's stems in the order of its trie's entries, which is how analysis meets them. */
export class StemIndex {
  readonly lexicon: Lexicon;
  readonly trie: WalkingTrie;
  /** Each entry's category, shifted by a byte, and its cost. */
  readonly kinds: Int32Array;
  private readonly stems: (Stem | undefined)[];

  constructor(lexicon: Lexicon) {
    const { entries, category, cost } = lexicon.stems;
    const kinds = (this.kinds = new Int32Array(entries.length));
    for (let at = 0; at < entries.length; at++) kinds[at] = (category[entries[at]] << 8) | cost[entries[at]];
    this.lexicon = lexicon;
    this.trie = walkingTrieOf(lexicon.stems);
    this.stems = new Array(entries.length);
  }

  stemAt(entry: number): Stem {
    return (this.stems[entry] ??= this.lexicon.stem(this.lexicon.stems.entries[entry]));
  }
}

const indexes = new WeakMap<Lexicon, StemIndex>();

/** A lexicon's index, which all the layers over it share. */
export function stemIndexOf(lexicon: Lexicon): StemIndex {
  if (!indexes.has(lexicon)) indexes.set(lexicon, new StemIndex(lexicon));
  return indexes.get(lexicon)!;
}
