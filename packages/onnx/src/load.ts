import { LahjaError, type LoadedPacks, type Normalizer, type PartLoader } from '@lahja/core';
import { readNeuralModel } from './model-file';
import { checkDialects, NeuralReranker } from './reranker';
import type { RuntimeOptions } from './runtime';

export interface LoadRerankerOptions extends RuntimeOptions {
  /** Called only for a model whose words find their vectors through a normalizer. */
  normalizer?: PartLoader<Normalizer | undefined>;
}

/**
 * Opens the neural model of some packs: a dialect's own section `neural.DIALECT`, else the joint section `neural`.
 *
 * @example
 * await createLahja({ packs: [egy, msa, models], dialect: 'egy', reranker: loadReranker });
 */
export async function loadReranker(
  packs: LoadedPacks,
  dialects: readonly string[],
  { normalizer, ...options }: LoadRerankerOptions = {},
): Promise<NeuralReranker> {
  const own = dialects.length === 1 ? await packs.section(`neural.${dialects[0]}`, readNeuralModel) : undefined;
  const model = own ?? (await packs.section('neural', readNeuralModel));
  if (model === undefined) {
    throw new LahjaError('bad-pack', 'None of the packs has a neural model. Add @lahja/models to them.');
  }
  checkDialects(model.ranker, dialects);
  return NeuralReranker.open(model, {
    ...options,
    normalizer: model.mapped ? await normalizer?.(packs, dialects) : undefined,
  });
}
