import { hashText } from '@lahja/core';
import { hashLetters } from './split';
import { supportsOf, type RankedWord, type Support } from './supports';

/** A token as its neighbours see it: hashes of its letters, and of its likeliest analysis. */
export interface Outline {
  readonly word: number;
  readonly tag: number;
  readonly shape: number;
  readonly firstTag: number;
  readonly pos: number;
}

/** A word to split, in its place. */
export interface Site {
  readonly letters: string;
  readonly supports: readonly Support[];
  readonly before: Outline;
  readonly after: Outline;
}

/** Sets each token of a sentence beside its neighbours. */
export function sitesOf(sentence: readonly RankedWord[]): Site[] {
  const supports = sentence.map(supportsOf);
  const outlines = sentence.map(({ word }, at) => outlineOf(word.letters, supports[at][0]));
  const edge = outlineOf('<edge>');
  return sentence.map(({ word: { letters } }, at) => ({
    letters,
    supports: supports[at],
    before: outlines[at - 1] ?? edge,
    after: outlines[at + 1] ?? edge,
  }));
}

function outlineOf(letters: string, best?: Support): Outline {
  const word = hashLetters(letters);
  if (best === undefined) return { word, tag: word, shape: word, firstTag: word, pos: word };
  const { segments, tag, shape } = best.split;
  return { word, tag, shape, firstTag: hashText(segments[0].tag), pos: best.candidate.stem.lexeme.posHash };
}
