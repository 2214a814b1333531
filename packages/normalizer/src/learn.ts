import { checkOptions, LahjaError, type Analyzer } from '@lahja/core';
import { EditWeights, weighEdits } from './edit-weights';
import { permissionFor } from './guard';
import { editsBetween } from './letter-edits';
import { Lookalikes } from './lookalikes';
import { NeighbourIndex } from './neighbours';
import { isPlainWord } from './plain-words';
import type { WordVectors } from './read-vectors';
import type { Spellings } from './spellings';

export interface LearnOptions {
  /** The words to map and to map to, commonest first, as `frequentWords` gives them. */
  words: readonly string[];
  /** A space trained with a wide window, where neighbours share a topic. */
  wide: WordVectors;
  /** A space trained with a narrow window, where neighbours share a syntactic role. Without it, the wide one decides alone. */
  narrow?: WordVectors;
  /** These keep a well-formed word from being mapped to another. */
  analyzers?: readonly Analyzer[];
  /** Whether to even out the spaces' variance first. True by default. False, with no analyzers, is the paper's method. */
  whiten?: boolean;
  /** How many neighbours to take in each space. 10 by default. */
  neighbours?: number;
  /** The most words that a search for neighbours compares. 20,000 by default. */
  breadth?: number;
  /** The furthest that a word is mapped to a neighbour, by weighted edit distance. 1 by default. */
  distance?: number;
  /** The furthest that a word with no vector is mapped. 0.55 by default. */
  rareDistance?: number;
  /** Called for each word, with how many are done. */
  onProgress?: (done: number, total: number) => void;
}

/**
 * Learns the usual spelling of each word by embedding space mapping (Zalmout, Erdmann and Habash 2018, section 4.3).
 *
 * @example
 * const words = frequentWords(await countWords(lines));
 * const bytes = writeSpellings(learnSpellings({ words, wide, narrow, analyzers }));
 */
export function learnSpellings(options: LearnOptions): Spellings {
  checkLearnOptions(options);
  const { wide, narrow, analyzers = [], distance = 1, rareDistance = 0.55 } = options;
  const spaces = narrow === undefined ? [wide] : [wide, narrow];
  const embedded = spaces.map((space) => new Set(space.words));
  const words = options.words.filter((word) => isPlainWord(word) && embedded.every((space) => space.has(word)));
  if (words.length === 0) {
    throw new LahjaError(
      'bad-data',
      'Expected Arabic words that are frequent in the text and have vectors, but found none. ' +
        'Give the text that the vectors were trained on, or lower the minimum count.',
    );
  }
  const candidates = findCandidates(words, spaces, options);
  const edits = weighEdits([...candidates].flatMap(([word, all]) => all.flatMap((it) => editsBetween(word, it)!)));
  const weights = new EditWeights(edits);
  const mappings = new Map<string, string>();
  // Commoner words come first, so a chain of mappings ends at its commonest word.
  for (const [word, all] of candidates) {
    const usual = all.find((candidate) => weights.distance(word, candidate) <= distance);
    if (usual !== undefined) mappings.set(word, mappings.get(usual) ?? usual);
  }
  return { words, mappings, edits, rareDistance, guarded: analyzers.length > 0 };
}

/** For each word, its commoner neighbours in every space that lie within two edits, commonest first. */
function findCandidates(
  words: readonly string[],
  spaces: readonly WordVectors[],
  { analyzers = [], neighbours = 10, breadth = 20_000, whiten = true, onProgress }: LearnOptions,
): Map<string, string[]> {
  const ranks = new Map(words.map((word, at) => [word, at]));
  const indexes = spaces.map((space) => new NeighbourIndex(space, breadth, whiten));
  const commoner = new Lookalikes(words.length);
  const candidates = new Map<string, string[]>();
  words.forEach((word, rank) => {
    const permits = analyzers.length > 0 ? permissionFor(word, analyzers) : () => true;
    if (permits !== undefined) {
      const alike = Array.from(commoner.find(word), (at) => words[at]);
      const fits = (other: string): boolean => editsBetween(word, other) !== undefined;
      const found = indexes.reduce((left, index) => index.among(word, left, neighbours, fits), alike).filter(permits);
      if (found.length > 0)
        candidates.set(
          word,
          found.sort((a, b) => ranks.get(a)! - ranks.get(b)!),
        );
    }
    commoner.add(word);
    onProgress?.(rank + 1, words.length);
  });
  return candidates;
}

function checkLearnOptions(options: LearnOptions): void {
  checkOptions(options, {
    words: 'any',
    wide: 'any',
    narrow: 'any',
    analyzers: 'any',
    whiten: 'boolean',
    neighbours: 'count',
    breadth: 'count',
    distance: 'any',
    rareDistance: 'any',
    onProgress: 'any',
  });
  if (!Array.isArray(options.words) || !Array.isArray(options.wide?.words)) {
    throw new LahjaError('bad-option', 'Expected the options words, from frequentWords, and wide, from readVectors.');
  }
  for (const name of ['distance', 'rareDistance'] as const) {
    const value = options[name];
    if (value !== undefined && !(Number.isFinite(value) && value >= 0)) {
      throw new LahjaError('bad-option', `Expected a number from 0 up for the option ${name}, got ${value}.`);
    }
  }
}
