import { readContainer, writeContainer, type Layout } from '@lahja/core';
import type { WeightedEdit } from './edit-weights';
import { packWords, type WordColumns } from './vocabulary';

/** How words are mapped, apart from the words themselves. */
export interface MappingRules {
  /** Cheapest first. */
  edits: WeightedEdit[];
  /** The furthest that a word with no vector is mapped, by weighted edit distance. */
  rareDistance: number;
  /** Whether analyzers kept well-formed words from being mapped. */
  guarded: boolean;
}

/** What `learnSpellings` learns. */
export interface Spellings extends MappingRules {
  /** The words that have vectors, commonest first. */
  words: string[];
  /** The usual spelling of each word that has another. No usual spelling is itself mapped. */
  mappings: Map<string, string>;
}

/** Words in sorted order, with each one's place by frequency, and the indexes of mapped words and their usual spellings. */
export type SpellingColumns = WordColumns & { rarities: Uint8Array; mapped: Uint32Array; usual: Uint32Array };

const KIND = 'normalizer';
/** A rarity is the logarithm of a word's rank, in steps of this many to a doubling. */
const RARITY_STEPS = 10;

const LAYOUT: Layout<MappingRules, SpellingColumns> = {
  meta: {
    edits: [{ typed: 'String', usual: 'String', count: 'Number', cost: 'Number' }],
    rareDistance: 'Number',
    guarded: 'Boolean',
  },
  arrays: {
    letters: 'Uint8Array',
    lengths: 'Uint8Array',
    rarities: 'Uint8Array',
    mapped: 'Uint32Array',
    usual: 'Uint32Array',
  },
  agrees: (_, { letters, lengths, rarities, mapped, usual }) =>
    letters.length === lengths.reduce((sum, length) => sum + length, 0) &&
    rarities.length === lengths.length &&
    mapped.length === usual.length &&
    mapped.every((word, at) => word < lengths.length && usual[at] < lengths.length),
};

/** The file of a normalizer. `mostWords` makes it smaller: it keeps the mappings, and of the other words the commonest. */
export function writeSpellings({ words, mappings, ...rules }: Spellings, mostWords = Infinity): Uint8Array {
  const kept = new Set([...mappings].flat());
  for (const word of words) if (kept.size < mostWords) kept.add(word);
  const sorted = [...kept].sort();
  const indexes = new Map(sorted.map((word, at) => [word, at]));
  const ranks = new Map(words.map((word, at) => [word, at + 1]));
  const mapped = sorted.filter((word) => mappings.has(word));
  const columns: SpellingColumns = {
    ...packWords(sorted),
    rarities: Uint8Array.from(sorted, (word) => Math.min(255, RARITY_STEPS * Math.log2(ranks.get(word)!))),
    mapped: Uint32Array.from(mapped, (word) => indexes.get(word)!),
    usual: Uint32Array.from(mapped, (word) => indexes.get(mappings.get(word)!)!),
  };
  return writeContainer<MappingRules>(KIND, rules, columns);
}

export function readSpellings(bytes: Uint8Array, name: string): [MappingRules, SpellingColumns] {
  const { meta, arrays } = readContainer<MappingRules, SpellingColumns>(bytes, KIND, name, LAYOUT);
  return [meta, arrays];
}
