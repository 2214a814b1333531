import { foldLetters, type Segment } from '@lahja/core';
import type { Split } from './split';

/** A run of clitics or endings: their folded letters and their tags, each joined by `+`. Both may be empty. */
interface Chain {
  readonly texts: string;
  readonly tags: string;
}

/** A chain, with the tags of the heads that it goes with. */
export interface Attachment extends Chain {
  readonly heads: readonly string[];
}

/** What a corpus puts before and after its words' heads. */
export interface Inventory {
  readonly prefixes: readonly Attachment[];
  readonly suffixes: readonly Attachment[];
}

/** What a corpus has less often than this is more likely a slip than a convention. */
const LEAST_COUNT = 2;
const LONGEST_AFFIX = 3;

export function learnInventory(splits: readonly Split[]): Inventory {
  const side = (part: (split: Split) => readonly Segment[]): Attachment[] => {
    const counts = new Map<string, number>();
    const tally = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
    const chains: Chain[] = [];
    const heads = new Map<string, string[]>();
    for (const split of splits) {
      if (part(split).some(({ text }) => text.length > LONGEST_AFFIX)) continue;
      const chain = chainOf(part(split));
      const { tag } = split.segments[split.head];
      if (tally(`${chain.texts}/${chain.tags}`) === LEAST_COUNT) chains.push(chain);
      if (tally(`${chain.tags} ${tag}`) === LEAST_COUNT) heads.set(chain.tags, [...(heads.get(chain.tags) ?? []), tag]);
    }
    return chains.map((chain) => ({ ...chain, heads: heads.get(chain.tags) ?? [] }));
  };
  return {
    prefixes: side(({ segments, head }) => segments.slice(0, head)),
    suffixes: side(({ segments, head }) => segments.slice(head + 1)),
  };
}

/** An attachment, taken apart. */
interface Pieces {
  readonly lengths: readonly number[];
  readonly tags: readonly string[];
  readonly heads: readonly string[];
}

/** Finds every way to read a word as a head between an inventory's attachments. */
export class Peeler {
  private readonly prefixes: Map<string, Pieces[]>;
  private readonly suffixes: Map<string, Pieces[]>;

  constructor({ prefixes, suffixes }: Inventory) {
    this.prefixes = byLetters(prefixes);
    this.suffixes = byLetters(suffixes);
  }

  /** With `heads`, only the ways whose head has one of those tags. */
  peel(letters: string, heads?: readonly string[]): Segment[][] {
    const folded = foldLetters(letters);
    const endings = Array.from(letters, (_, at) => this.suffixes.get(folded.slice(at + 1)) ?? []);
    const ways: Segment[][] = [];
    for (let start = 0; start < letters.length; start++) {
      for (const prefix of this.prefixes.get(folded.slice(0, start)) ?? []) {
        const before = segmentsOf(prefix, letters, 0);
        for (let end = letters.length; end > start; end--) {
          for (const suffix of endings[end - 1]) {
            const after = segmentsOf(suffix, letters, end);
            for (const tag of prefix.heads) {
              if (heads?.includes(tag) === false || !suffix.heads.includes(tag)) continue;
              ways.push([...before, { text: letters.slice(start, end), tag }, ...after]);
            }
          }
        }
      }
    }
    return ways;
  }
}

function chainOf(segments: readonly Segment[]): Chain {
  const join = (field: keyof Segment): string => segments.map((segment) => segment[field]).join('+');
  return { texts: foldLetters(join('text')), tags: join('tag') };
}

function byLetters(attachments: readonly Attachment[]): Map<string, Pieces[]> {
  const index = new Map<string, Pieces[]>();
  for (const { texts, tags, heads } of attachments) {
    const letters = texts.replaceAll('+', '');
    const lengths = texts === '' ? [] : texts.split('+').map(({ length }) => length);
    index.set(letters, [...(index.get(letters) ?? []), { lengths, tags: tags.split('+'), heads }]);
  }
  return index;
}

function segmentsOf({ lengths, tags }: Pieces, letters: string, start: number): Segment[] {
  return lengths.map((length, at) => ({ text: letters.slice(start, (start += length)), tag: tags[at] }));
}
