import { FEATURE_NAMES, foldLetters, stripMarks, type FeatureName } from '@lahja/core';
import { NO_ORIGIN, type Origin } from './origin';

/** `mark` is a feature that only rules set and test, to pass something on to later rules. */
export type WordFeature = FeatureName | 'mark';
export const WORD_FEATURES: readonly WordFeature[] = [...FEATURE_NAMES, 'mark'];

export type FeatureValues = { readonly [Name in WordFeature]?: string };

/** New values for a word. An undefined value removes a feature. */
export type Changes = { [Name in WordFeature | 'lemma' | 'pos']?: string };

/** The lemma of a word that is left out. */
export const SILENT = '0';

export const NOMINALS = new Set(['noun', 'noun_prop', 'noun_num', 'noun_quant', 'adj', 'adj_comp', 'adj_num']);

/** A lemma's letters as Standard Arabic is printed. */
export function lettersOf(lemma: string): string {
  return stripMarks(lemma).replaceAll('ٱ', 'ا');
}

/** A copy that names every feature. Objects of one shape are several times faster to read. */
export function allFeatures(features: FeatureValues): Changes {
  const { asp, per, gen, num, vox, mod, stt, cas, prc3, prc2, prc1, prc0, enc0, enc1, enc2, mark } = features;
  return { asp, per, gen, num, vox, mod, stt, cas, prc3, prc2, prc1, prc0, enc0, enc1, enc2, mark };
}

const NO_FEATURES = allFeatures({});

function includes(changes: Changes, part: Changes): boolean {
  let name: keyof Changes;
  for (name in part) if (changes[name] !== part[name] || (part[name] === undefined && !(name in changes))) return false;
  return true;
}

/** A word that was made from another, and the one that was made before it. */
interface Derived {
  changes: Changes;
  word: Word;
  next: Derived | undefined;
}

/** A Standard Arabic word on its way to being spelled. Words never change, so each remembers what was made from it. */
export class Word {
  /** The rules that it can set off, and its spellings, once they are known. */
  triggers: readonly number[] | undefined = undefined;
  spellings: readonly string[] | undefined = undefined;
  private derived: Derived | undefined = undefined;

  /** With no part of speech, the lemma is finished text. With no lemma, the word keeps the letters of its origin. */
  constructor(
    readonly lemma: string,
    readonly pos = '',
    readonly features: FeatureValues = NO_FEATURES,
    readonly origin: Origin = NO_ORIGIN,
    readonly letters = lettersOf(lemma),
  ) {}

  /** A word with the same lemma and part of speech. */
  inflected(features: FeatureValues, origin: Origin): Word {
    return new Word(this.lemma, this.pos, features, origin, this.letters);
  }

  /** The word with other features, `lemma` or `pos`. The caller must leave `changes` as they are. */
  with(changes: Changes): Word {
    for (let known = this.derived; known !== undefined; known = known.next) {
      if (known.changes === changes || (includes(changes, known.changes) && includes(known.changes, changes)))
        return known.word;
    }
    const { lemma, pos = this.pos } = changes;
    const features = allFeatures(this.features);
    let name: keyof Changes;
    for (name in changes) if (name !== 'lemma' && name !== 'pos') features[name] = changes[name];
    const word = new Word(lemma ?? this.lemma, pos, features, this.origin, lemma ? undefined : this.letters);
    this.derived = { changes, word, next: this.derived };
    return word;
  }

  /** Whether two words have the same letters, part of speech and features. */
  isLike(other: Word): boolean {
    return (
      this.letters === other.letters &&
      this.pos === other.pos &&
      (this.features === other.features || includes(this.features, other.features))
    );
  }

  /** Whether a spelling has the letters that were typed, its clitics aside. */
  wasTyped(spelling: string): boolean {
    const { host } = this.origin;
    return spelling.length === host.length && (spelling === host || foldLetters(spelling) === foldLetters(host));
  }
}

/** Some words in order, one of which rules see: لم يكتب له has the head يكتب. */
export interface Phrase {
  readonly words: readonly Word[];
  readonly head: number;
}

export function headOf({ words, head }: Phrase): Word {
  return words[head];
}
