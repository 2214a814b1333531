import { Cache, foldLetters, hashText, mix, type Segment } from '@lahja/core';

const CONTENT = /^(NOUN|V|ADJ|NUM|ADV)$/;

/** One way to segment and tag a word, with the hashes that features are made of. */
export interface Split {
  readonly segments: readonly Segment[];
  /** The index of the segment that the others lean on. */
  readonly head: number;
  /** The texts joined by `+`. */
  readonly cuts: string;
  /** Of the cuts and the tags together, which tell it from the word's other splits. */
  readonly hash: number;
  readonly tagsHash: number;
  /** Of the head's letters, and of its tag. */
  readonly stem: number;
  readonly tag: number;
  /** Of the letters of all but the head. */
  readonly frame: number;
  /** Of what agreement looks at: the head's tag, the last tag, and whether there is an article. */
  readonly shape: number;
  /** Of each segment's letters and tag, and its side of the head. */
  readonly parts: readonly number[];
}

const letterHashes = new Cache(20_000, (letters) => hashText(foldLetters(letters).replace(/(.)\1{2,}/g, '$1')));

/** Hashes letters so that spellings which differ only in hamza, dots or lengthening are one. */
export function hashLetters(letters: string): number {
  return letterHashes.get(letters);
}

export function toSplit(segments: readonly Segment[]): Split {
  const head = headOf(segments);
  const texts = segments.map(({ text }) => hashLetters(text));
  const tags = segments.map(({ tag }) => hashText(tag));
  const cuts = segments.map(({ text }) => text).join('+');
  const tagsHash = tags.reduce((hash, tag) => mix(hash, tag), 0);
  return {
    segments,
    head,
    cuts,
    hash: mix(hashText(cuts), tagsHash),
    tagsHash,
    stem: texts[head],
    tag: tags[head],
    frame: texts.reduce((hash, text, at) => mix(hash, at === head ? 0 : text), 0),
    shape: mix(mix(tags[head], tags.at(-1)!), Number(segments[head - 1]?.tag === 'DET')),
    parts: texts.map((text, at) => mix(mix(text, tags[at]), Math.sign(at - head))),
  };
}

/** The head follows from the segments alone, so that a corpus's splits and ours agree on it. */
function headOf(segments: readonly Segment[]): number {
  const content = segments.findIndex(({ tag }) => CONTENT.test(tag));
  if (content >= 0) return content;
  const weights = segments.map(({ text, tag }) => (tag === 'CONJ' ? 0 : tag === 'PRON' ? 1 : 1 + text.length));
  return weights.indexOf(Math.max(...weights));
}
