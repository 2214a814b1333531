import { foldLetters, hashText, mix, unlengthened, type Segment } from '@lahja/core';

const CONTENT = new Set(['NOUN', 'V', 'ADJ', 'NUM', 'ADV']);

/** One way to segment and tag a word, with the hashes that features are made of. */
export interface Split {
  readonly segments: readonly Segment[];
  /** The index of the segment that the others lean on. */
  readonly head: number;
  /** Of the texts joined by `+`: as they are, and by `hashLetters`. */
  readonly cuts: number;
  readonly foldedCuts: number;
  /** Of the cuts and the tags together, which tell it from the word's other splits. */
  readonly hash: number;
  readonly tagsHash: number;
  /** Of the head's letters, and of its tag. */
  readonly stem: number;
  readonly tag: number;
  readonly firstTag: number;
  /** Of the letters of all but the head. */
  readonly frame: number;
  /** Of what agreement looks at: the head's tag, the last tag, and whether there is an article. */
  readonly shape: number;
  /** Of each segment's letters and tag, and its side of the head. */
  readonly parts: readonly number[];
}

/** Hashes letters so that spellings which differ only in hamza, dots or lengthening are one. */
export function hashLetters(letters: string): number {
  return hashText(unlengthened(foldLetters(letters)));
}

export function toSplit(segments: readonly Segment[]): Split {
  const head = headOf(segments);
  const parts = new Array<number>(segments.length);
  let cuts = '';
  let tagsHash = 0;
  let frame = 0;
  for (let at = 0; at < segments.length; at++) {
    const text = hashLetters(segments[at].text);
    const tag = hashText(segments[at].tag);
    cuts += at === 0 ? segments[at].text : `+${segments[at].text}`;
    tagsHash = mix(tagsHash, tag);
    frame = mix(frame, at === head ? 0 : text);
    parts[at] = mix(mix(text, tag), Math.sign(at - head));
  }
  const tag = hashText(segments[head].tag);
  const hasArticle = head > 0 && segments[head - 1].tag === 'DET';
  return {
    segments,
    head,
    cuts: hashText(cuts),
    foldedCuts: hashLetters(cuts),
    hash: mix(hashText(cuts), tagsHash),
    tagsHash,
    stem: hashLetters(segments[head].text),
    tag,
    firstTag: hashText(segments[0].tag),
    frame,
    shape: mix(mix(tag, hashText(segments[segments.length - 1].tag)), Number(hasArticle)),
    parts,
  };
}

/** The head follows from the segments alone, so that a corpus's splits and ours agree on it. */
export function headOf(segments: readonly Segment[]): number {
  const content = segments.findIndex(({ tag }) => CONTENT.has(tag));
  if (content >= 0) return content;
  const weights = segments.map(({ text, tag }) => (tag === 'CONJ' ? 0 : tag === 'PRON' ? 1 : 1 + text.length));
  return weights.indexOf(Math.max(...weights));
}
