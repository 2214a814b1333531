import { Cache, foldLetters, stripMarks } from '@lahja/core';

export type FeatureValues = Readonly<Record<string, string | undefined>>;

/** What a word was in the dialect. */
export interface Origin {
  /** The lemma's folded letters. */
  readonly lemma: string;
  readonly pos: string;
  /** The folded letters of the whole word. */
  readonly typed: string;
  /** Its conventional letters without clitics, and with its pronoun suffix. */
  readonly body: string;
  readonly host: string;
}

export const NO_ORIGIN: Origin = { lemma: '', pos: '', typed: '', body: '', host: '' };

/** The lemma of a word that is left out. */
export const SILENT = '0';

/** A lemma's letters as Standard Arabic is printed. */
export function lettersOf(lemma: string): string {
  return stripMarks(lemma).replaceAll('ٱ', 'ا');
}

const letters = new Cache(60_000, lettersOf);

/** A Standard Arabic word on its way to being spelled. Words never change, so each remembers what was made from it. */
export class Word {
  readonly letters: string;
  /** The rules that it can set off, and its spellings, once they are known. */
  triggers: readonly number[] | undefined = undefined;
  spellings: readonly string[] | undefined = undefined;
  private derived: Map<string, Word> | undefined = undefined;

  /** With no part of speech, the lemma is finished text. */
  constructor(
    readonly lemma: string,
    readonly pos = '',
    readonly features: FeatureValues = {},
    readonly origin = NO_ORIGIN,
  ) {
    this.letters = letters.get(lemma);
  }

  /** The word with other features, `lemma` or `pos`. An undefined value removes a feature. */
  with(changes: FeatureValues): Word {
    let key = '';
    for (const name in changes) key += `${name}:${changes[name]} `;
    if (key === '') return this;
    let word = (this.derived ??= new Map()).get(key);
    if (word === undefined) {
      const { lemma = this.lemma, pos = this.pos, ...features } = { ...this.features, ...changes } as FeatureValues;
      this.derived.set(key, (word = new Word(lemma, pos, features, this.origin)));
    }
    return word;
  }

  /** Whether a spelling has the letters that were typed, its clitics aside. */
  wasTyped(spelling: string): boolean {
    return spelling.length === this.origin.host.length && foldLetters(spelling) === foldLetters(this.origin.host);
  }
}
