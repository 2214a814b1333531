import type { Features, PartOfSpeech } from '../features';
import { hashText, mix } from '../hash';
import type { Join } from '../joins';
import { foldLetters } from '../script';
import type { Seam, Spelled } from '../seam';
import type { Morph } from './tables';

/** A lexeme as the analyzer and the tagger hold it, with hashes that stay the same from one build to the next. */
export interface Lexeme {
  readonly lemma: string;
  readonly pos: PartOfSpeech;
  readonly root: string;
  readonly gloss: string;
  readonly key: string;
  readonly written: boolean;
  readonly posHash: number;
  /** Of the folded letters and the part of speech: the same in every dialect. */
  readonly keyHash: number;
  /** Of the vowelled lemma and the part of speech. */
  readonly hash: number;
  /** The `hash` of the base pack's lexeme that this one stands in for, else its own. */
  readonly replaces: number;
}

export interface Stem extends Morph {
  readonly lexeme: Lexeme;
  readonly features: Features;
  /** Of the tag and the features. */
  readonly hash: number;
}

export interface Affix {
  readonly morphs: readonly Morph[];
  /** The letters by which each morph was found. */
  readonly keys: readonly string[];
  readonly features: Features;
  /** The join rules that can apply between this affix and a stem. */
  readonly joins: readonly Join[];
  /** Of the features. */
  readonly hash: number;
  /** Of the keys. */
  readonly keyHash: number;
  /** What `realize` works out about it, once it has. */
  spelled?: SpelledAffix | undefined;
}

export interface SpelledAffix {
  readonly morphs: readonly Spelled[];
  /** Its rules beside the stem, if it has any. */
  readonly seam: Seam | undefined;
  /** Whether its last morph is the person prefix of an imperfect. */
  readonly isPerson: boolean;
}

export function createLexeme(
  lemma: string,
  pos: PartOfSpeech,
  root = '',
  gloss = '',
  replaces = '',
  written = false,
): Lexeme {
  const key = foldLetters(lemma);
  const posHash = hashText(pos);
  const hash = mix(hashText(lemma), posHash);
  return {
    lemma,
    pos,
    root,
    gloss,
    key,
    written,
    posHash,
    keyHash: mix(posHash, hashText(key)),
    hash,
    replaces: replaces === '' ? hash : mix(hashText(replaces), posHash),
  };
}
