import type { PartLoader, Reranker } from '@lahja/core';
import { normalizerFor } from './spelling';

export const MODELS = ['fast', 'neural'] as const;

/** ONNX Runtime and the networks load only when `neural` is asked for. */
export function rerankerFor({ model }: { model?: (typeof MODELS)[number] }): PartLoader<Reranker> | undefined {
  if (model !== 'neural') return undefined;
  const normalizer = normalizerFor({ normalizer: 'shipped' });
  return async (packs, dialects) => (await import('@lahja/onnx')).loadReranker(packs, dialects, { normalizer });
}
