import type { Analyzer, Normalizer } from '@lahja/core';
import { assist, type Suggestion } from './assist';
import { shareTwoConsonants } from './consonants';
import { EditWeights, type WeightedEdit } from './edit-weights';
import { permissionFor } from './guard';
import { isPlainWord } from './plain-words';
import { readSpellings, type MappingRules, type SpellingColumns } from './spellings';
import { Vocabulary } from './vocabulary';

interface Index {
  vocabulary: Vocabulary;
  weights: EditWeights;
  /** The index of each mapped word's usual spelling. */
  usual: Map<number, number>;
}

/**
 * Maps noisy words to their usual spellings.
 *
 * @example
 * const normalizer = new EmbeddingNormalizer(readFileSync('spellings.bin'));
 * normalizer.canonical('عشاان'); // 'عشان'
 */
export class EmbeddingNormalizer implements Normalizer {
  private readonly rules: MappingRules;
  private readonly columns: SpellingColumns;
  private made: Index | undefined;

  /** Takes what `writeSpellings` or `lahja learn-spelling` wrote. `name` is how errors refer to it. */
  constructor(bytes: Uint8Array, name = 'The normalizer') {
    [this.rules, this.columns] = readSpellings(bytes, name);
  }

  /** The learned edits, cheapest first. */
  get edits(): readonly WeightedEdit[] {
    return this.rules.edits;
  }

  /** Made on first use, since a text without doubtful words needs none. */
  private get index(): Index {
    return (this.made ??= {
      vocabulary: new Vocabulary(this.columns),
      weights: new EditWeights(this.rules.edits),
      usual: new Map(Array.from(this.columns.mapped, (word, at) => [word, this.columns.usual[at]])),
    });
  }

  canonical(letters: string, analyzers: readonly Analyzer[] = []): string {
    const seen = this.index.vocabulary.indexOf(letters);
    if (seen >= 0) return this.usualOf(seen);
    if (this.rules.guarded && analyzers.length === 0) return letters;
    const suggestions = this.suggest(letters);
    if (suggestions.length === 0) return letters;
    const permits = this.rules.guarded ? permissionFor(letters, analyzers) : () => true;
    return suggestions.find(({ word }) => permits?.(word))?.word ?? letters;
  }

  /**
   * The usual spellings that a word may stand for, best first. That is the one that its neighbours gave, if any. Otherwise
   * they are the words nearest by weighted edit distance that share two consonants with it, the commoner first on a tie.
   */
  suggest(letters: string): Suggestion[] {
    if (!isPlainWord(letters)) return [];
    const { vocabulary, weights, usual } = this.index;
    const seen = vocabulary.indexOf(letters);
    if (usual.has(seen)) {
      const word = this.usualOf(seen);
      return [{ word, distance: weights.distance(letters, word) }];
    }
    // Lengthening can add any number of letters, which no two edits would undo.
    const shortened = letters.replace(/(.)\1{2,}/g, '$1$1');
    const { rarities } = this.columns;
    return [...vocabulary.near(shortened, weights, this.rules.rareDistance)]
      .filter(([at]) => this.usualOf(at) !== letters && shareTwoConsonants(letters, vocabulary.at(at)))
      .sort(([a, first], [b, second]) => first - second || rarities[a] - rarities[b])
      .map(([at, distance]) => ({ word: this.usualOf(at), distance }))
      .filter(({ word }, at, all) => all.findIndex((other) => other.word === word) === at);
  }

  assist(analyzer: Analyzer): Analyzer {
    return assist(analyzer, (letters) => this.suggest(letters));
  }

  private usualOf(index: number): string {
    return this.index.vocabulary.at(this.index.usual.get(index) ?? index);
  }
}
