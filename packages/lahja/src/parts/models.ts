import type { PartLoader, Reranker } from '@lahja/core';

export const MODELS = ['fast'] as const;

export function rerankerFor(_options: {
  model?: (typeof MODELS)[number];
}): PartLoader<Reranker | undefined> | undefined {
  return undefined;
}
