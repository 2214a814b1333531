import type { Layout, NumberArray } from '../container';
import type { Shape } from '../shape';
import type { JoinRule, LexiconTables, SpellingRule } from './tables';
import type { Trie } from './trie';

export const LEXICON_KIND = 'lexicon';

/** Costs are stored in tenths. */
export const COST_UNIT = 10;

/** Each lexeme has four strings in a row: lemma, root, gloss, and the lemma that it replaces. */
export const LEXEME_STRINGS = 4;

export interface LexiconMeta extends Pick<LexiconTables, 'layering' | 'stemming'> {
  /** The lexemes from this index on are the guesser's shapes. */
  firstGuess: number;
  partsOfSpeech: string[];
  stemCategories: string[];
  prefixCategories: number;
  suffixCategories: number;
  spellings: SpellingRule[];
  joins: JoinRule[];
}

type Group<Name extends string, Columns> = {
  [Column in keyof Columns & string as `${Name}.${Column}`]: Columns[Column];
};

/** A list of strings: their UTF-16 code units end to end, and the length of each. */
export interface StringColumns {
  units: Uint16Array;
  lengths: Uint16Array;
}

export interface AffixColumns extends Trie {
  /** Indexes of `labels`, each a morph's key, form and tag with tabs between them. */
  morphs: Uint32Array;
  firstMorph: Uint32Array;
  features: Uint32Array;
  category: Uint16Array;
  cost: Uint8Array;
}

export interface StemColumns extends Trie {
  /** Indexes of `labels`: the tag, a tab and the features. */
  label: Uint32Array;
  lexeme: Uint32Array;
  category: Uint16Array;
  cost: Uint8Array;
}

export type LexiconArrays = Group<'prefix', AffixColumns> &
  Group<'suffix', AffixColumns> &
  Group<'stem', StemColumns> &
  Group<'labels', StringColumns> &
  Group<'lexemes', StringColumns> &
  Group<'forms', StringColumns> & {
    /** Twice the index of the part of speech, plus one if the entry is written. */
    lexemeKind: Uint8Array;
    /** Compatibility, a byte for each pair of categories. */
    prefixStem: Uint8Array;
    suffixStem: Uint8Array;
    prefixSuffix: Uint8Array;
  };

/** Names a group's columns for the file: `stem.cost`. */
export function toGroup<Column = NumberArray>(name: string, columns: object): Record<string, Column> {
  return Object.fromEntries(Object.entries(columns).map(([column, array]) => [`${name}.${column}`, array]));
}

/** Picks a group's columns out of a file's arrays. */
export function fromGroup<Columns>(name: string, arrays: LexiconArrays): Columns {
  const own = Object.entries(arrays).filter(([column]) => column.startsWith(`${name}.`));
  return Object.fromEntries(own.map(([column, array]) => [column.slice(name.length + 1), array])) as Columns;
}

const TRIE = { letters: 'Uint16Array', firstChild: 'Uint32Array', firstEntry: 'Uint32Array', entries: 'Uint32Array' };
const ENTRIES = { ...TRIE, category: 'Uint16Array', cost: 'Uint8Array' };
const AFFIXES = { ...ENTRIES, morphs: 'Uint32Array', firstMorph: 'Uint32Array', features: 'Uint32Array' };
const STRINGS = { units: 'Uint16Array', lengths: 'Uint16Array' };

/** What a lexicon's header must say. */
export const LEXICON_LAYOUT: Layout<LexiconMeta, LexiconArrays> = {
  meta: {
    firstGuess: 'Number',
    partsOfSpeech: ['String'],
    stemCategories: ['String'],
    prefixCategories: 'Number',
    suffixCategories: 'Number',
    spellings: [{ typed: 'String', conventional: 'String', where: 'String', cost: 'Number' }],
    joins: [
      {
        left: 'String',
        right: 'String',
        leftTags: ['String'],
        rightTags: ['String'],
        newLeft: 'String',
        newRight: 'String',
      },
    ],
    'layering?': { 'lemmas?': { words: { '*': 'String' }, habits: { '*': 'String' } } },
    'stemming?': { '*': ['String'] },
  },
  arrays: {
    ...toGroup<Shape>('prefix', AFFIXES),
    ...toGroup<Shape>('suffix', AFFIXES),
    ...toGroup<Shape>('stem', { ...ENTRIES, label: 'Uint32Array', lexeme: 'Uint32Array' }),
    ...toGroup<Shape>('labels', STRINGS),
    ...toGroup<Shape>('lexemes', STRINGS),
    ...toGroup<Shape>('forms', STRINGS),
    lexemeKind: 'Uint8Array',
    prefixStem: 'Uint8Array',
    suffixStem: 'Uint8Array',
    prefixSuffix: 'Uint8Array',
  },
  agrees: ({ firstGuess, partsOfSpeech, stemCategories, prefixCategories, suffixCategories }, arrays) =>
    Number.isInteger(firstGuess) &&
    firstGuess >= 0 &&
    firstGuess <= arrays.lexemeKind.length &&
    arrays.lexemeKind.every((kind) => kind >> 1 < partsOfSpeech.length) &&
    arrays['lexemes.lengths'].length === arrays.lexemeKind.length * LEXEME_STRINGS &&
    arrays['forms.lengths'].length === arrays['stem.lexeme'].length &&
    arrays.prefixStem.length === prefixCategories * stemCategories.length &&
    arrays.suffixStem.length === suffixCategories * stemCategories.length &&
    arrays.prefixSuffix.length === prefixCategories * suffixCategories,
};
