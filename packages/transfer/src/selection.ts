import { chosen, cleanWord, isDoubtful, type ReadToken, type Selection, type TranslateOptions } from '@lahja/core';
import { positionOf } from './positions';
import type { Standard } from './standard';
import { phraseKey } from './tables/phrases';
import type { Transfer } from './transfer';

/** One letter or syllable over and over, as in هههه and هاهاها. */
const LAUGH = /^(?:(.)\1+|(?:ها){2,}ه?)$/;

const keySets = new WeakMap<readonly string[], Set<string>>();

/** A word list may be long, and comes again with every text. */
function keysOf(words: readonly string[] | undefined): Set<string> | undefined {
  if (words === undefined) return undefined;
  if (!keySets.has(words)) keySets.set(words, new Set(words.map((word) => phraseKey(cleanWord(word).letters))));
  return keySets.get(words);
}

/** Decides which words of a text to translate. */
export class Selector {
  private readonly kinds: readonly Selection[];
  private readonly words: Set<string> | undefined;
  private readonly leave: Set<string> | undefined;

  /** `marks` are the offsets at which marked words end. */
  constructor(
    options: TranslateOptions,
    private readonly marks: ReadonlySet<number>,
    private readonly standard: Standard,
  ) {
    this.kinds = [options.select ?? (options.words === undefined ? 'auto' : 'marked')].flat();
    this.words = keysOf(options.words);
    this.leave = keysOf(options.leave);
  }

  /** Whether a word shows that its sentence is in dialect: Standard Arabic lacks it, and the tables know it. */
  isTelling(read: ReadToken, transfer: Transfer): boolean {
    if (transfer.markers.has(read.word.letters)) return true;
    if (read.token.kind !== 'word' || this.standard.has(read.word.letters)) return false;
    const candidate = chosen(read)!;
    return (
      transfer.surface.lists(phraseKey(read.word.letters)) ||
      (candidate.dialect !== this.standard.name && !isDoubtful(candidate) && candidate.stem.lexeme.pos !== 'noun_prop')
    );
  }

  /** `dialectal` says whether the word's sentence is in dialect. */
  selects(read: ReadToken, dialectal: boolean, transfer: Transfer): boolean {
    if (read.token.kind !== 'word' || LAUGH.test(read.word.letters)) return false;
    if (this.marks.has(read.token.end)) return true;
    const { letters } = read.word;
    if (this.leave?.has(phraseKey(letters))) return false;
    return (
      this.words?.has(phraseKey(letters)) || this.kinds.some((kind) => this.isOfKind(kind, read, dialectal, transfer))
    );
  }

  private isOfKind(kind: Selection, read: ReadToken, dialectal: boolean, transfer: Transfer): boolean {
    const { letters, candidates } = read.word;
    switch (kind) {
      case 'auto':
        return dialectal;
      case 'dialect-only':
      case 'ambiguous':
        return (
          candidates.some((it) => it.dialect !== this.standard.name && it.source !== 'guess') &&
          this.standard.has(letters) === (kind === 'ambiguous')
        );
      case 'dictionary':
        return (
          transfer.surface.lists(phraseKey(letters)) ||
          positionOf(read, true).readings.some(({ candidate }) => transfer.equivalents.entryFor(candidate.stem.lexeme))
        );
      default:
        return kind === 'all';
    }
  }
}
