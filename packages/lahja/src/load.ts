import { checkOptions, LahjaError } from '@lahja/core';
import { createLahja, type Lahja } from '@lahja/engine';
import { MODELS, rerankerFor } from './parts/models';
import { normalizerFor, type SpellingOptions } from './parts/spelling';
import { translator } from './parts/translation';
import { DIALECTS, SHIPPED_PACKS, type Dialect } from './shipped';

/** Which data to use. */
export interface DataOptions extends SpellingOptions {
  /** `auto` by default, which reads each text in whichever dialects suit it. */
  dialect?: Dialect | 'auto';
  /** A pack that `lahja build` made, as a folder or a URL. It takes the place of `dialect`. */
  pack?: string | URL;
  /** The most accurate that the pack has, by default. */
  model?: (typeof MODELS)[number];
}

export interface LoadOptions extends DataOptions {
  signal?: AbortSignal;
}

export const DATA_RULES = { dialect: ['auto', ...DIALECTS], pack: 'any', model: MODELS, normalizer: 'any' } as const;

/**
 * Loads a dialect, or a pack of your own.
 *
 * @example
 * const egy = await load({ dialect: 'egy', model: 'fast' });
 * await egy.disambiguate('مابيحبهاش خالص', { top: 3 });
 */
export async function load(options: LoadOptions = {}): Promise<Lahja> {
  checkOptions(options, { ...DATA_RULES, signal: 'any' });
  const { dialect, pack, signal } = options;
  if (pack !== undefined && dialect !== undefined) {
    throw new LahjaError('bad-option', 'Expected either a dialect or a pack, got both. A pack names its own dialect.');
  }
  return createLahja({
    packs: SHIPPED_PACKS,
    dialect,
    signal,
    reranker: rerankerFor(options),
    normalizer: normalizerFor(options),
    translator,
  });
}
