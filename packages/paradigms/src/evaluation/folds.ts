import { LahjaError } from '@lahja/core';
import type { Corpus } from '../corpus/corpus';

/** One round of cross-validation. */
export interface Fold {
  training: Corpus[];
  test: Corpus[];
}

/**
 * Splits each corpus's sentences into consecutive blocks, and holds out each block in turn. Shuffling would flatter
 * the figures, since neighbouring sentences share their rare words. Word lists are always trained on.
 */
export function splitFolds(corpora: readonly Corpus[], count: number): Fold[] {
  const most = Math.max(0, ...corpora.map(({ sentences }) => sentences.length));
  if (most < 2) {
    const remedy = 'End each with an empty row, or add a "sentence" column.';
    throw new LahjaError('bad-data', `Expected at least two sentences to cross-validate on, got ${most}. ${remedy}`);
  }
  if (!Number.isInteger(count) || count < 2 || count > most) {
    throw new LahjaError('bad-option', `Expected from 2 to ${most} folds, at most one a sentence, got ${count}.`);
  }
  return Array.from({ length: count }, (_, fold) => {
    const part = (held: boolean): Corpus[] =>
      corpora.map((corpus) => ({
        ...corpus,
        sentences: corpus.sentences.filter((_, at, all) => (Math.floor((at * count) / all.length) === fold) === held),
        entries: held ? [] : corpus.entries,
      }));
    return { training: part(false), test: part(true) };
  });
}
