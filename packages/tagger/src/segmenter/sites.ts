import { hashLetters } from './split';
import { supportsOf, type RankedWord, type Ruling, type Support } from './supports';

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
  /** In the order of the word's candidates, and likeliest first in this place. */
  readonly rulings: readonly Ruling[];
  readonly supports: readonly Support[];
  readonly before: Outline;
  readonly after: Outline;
}

/** Sets each token of a sentence beside its neighbours, given its rulings. */
export function sitesOf(sentence: readonly RankedWord[], rulings: readonly (readonly Ruling[])[]): Site[] {
  const supports = sentence.map((word, at) => supportsOf(word, rulings[at]));
  const outlines = sentence.map(({ word }, at) => outlineOf(word.letters, supports[at][0]));
  const edge = outlineOf('<edge>');
  return sentence.map(({ word: { letters } }, at) => ({
    letters,
    rulings: rulings[at],
    supports: supports[at],
    before: outlines[at - 1] ?? edge,
    after: outlines[at + 1] ?? edge,
  }));
}

function outlineOf(letters: string, best?: Support): Outline {
  const word = hashLetters(letters);
  if (best === undefined) return { word, tag: word, shape: word, firstTag: word, pos: word };
  const { firstTag, tag, shape } = best.split;
  return { word, tag, shape, firstTag, pos: best.candidate.stem.lexeme.posHash };
}
