import type { Normalizer, PartLoader } from '@lahja/core';

export interface SpellingOptions {
  normalizer?: string | URL;
}

export function normalizerFor(_options: SpellingOptions): PartLoader<Normalizer | undefined> | undefined {
  return undefined;
}
