import { checkOptions, LahjaError } from '@lahja/core';
import { createLahja, type EngineOptions, type Lahja } from '@lahja/engine';
import { withEquivalents } from './equivalents';
import { openPack, withShipped, type PackReference } from './open-pack';
import { MODELS, rerankerFor } from './parts/models';
import { normalizerFor, type SpellingOptions } from './parts/spelling';
import { translator } from './parts/translation';
import { DIALECTS, type Dialect } from './shipped';
import { withUnseenLemmas } from './unseen-lemmas';

/** A word of your own. */
export interface DictionaryWord {
  /** With its vowels, if the results are to have them. */
  lemma: string;
  pos: string;
  plural?: string | string[];
  gloss?: string;
  root?: string;
  /** Its equivalent in Standard Arabic. */
  msa?: string;
}

/** A word list: its file or URL, or its words. */
export type Dictionary = string | URL | DictionaryWord[];

/** Which data to use. */
export interface DataOptions extends SpellingOptions {
  /** `auto` by default, which reads each text in whichever dialects suit it. */
  dialect?: Dialect | 'auto';
  /** A pack that `lahja build` made, as a folder or a URL, or one from `buildPack`. It takes the place of `dialect`. */
  pack?: PackReference;
  /** Words to add to the dialect or the pack, which inflect like its own. */
  dictionary?: Dictionary;
  /** `fast` by default. `neural` makes slightly fewer mistakes, more slowly, and loads ONNX Runtime. */
  model?: (typeof MODELS)[number];
}

export interface LoadOptions extends DataOptions, Pick<EngineOptions, 'signal' | 'onProgress'> {}

export const DATA_RULES = {
  dialect: ['auto', ...DIALECTS],
  pack: 'any',
  dictionary: 'any',
  model: MODELS,
  normalizer: 'any',
} as const;

/**
 * Loads a dialect, or a pack of your own.
 *
 * @example
 * const egy = await load({ dialect: 'egy', model: 'fast' });
 * await egy.disambiguate('مابيحبهاش خالص', { top: 3 });
 */
export async function load(options: LoadOptions = {}): Promise<Lahja> {
  checkOptions(options, { ...DATA_RULES, signal: 'any', onProgress: 'function' });
  const { pack, dictionary, signal } = options;
  if (pack !== undefined && options.dialect !== undefined) {
    throw new LahjaError('bad-option', 'Expected either a dialect or a pack, got both. A pack names its own dialect.');
  }
  const own = pack === undefined ? undefined : await openPack(pack, signal);
  const dialect = own?.manifest.name ?? options.dialect ?? 'auto';
  const packs = withShipped(own === undefined ? [] : [own]);
  if (dictionary !== undefined) {
    const { dictionaryPack } = await import('./building/dictionary');
    packs.unshift(await dictionaryPack(dictionary, packs, dialect === 'auto' ? DIALECTS : [dialect], signal));
  }
  const lahja = await createLahja({
    packs,
    dialect,
    signal,
    onProgress: options.onProgress,
    reranker: rerankerFor(options),
    normalizer: normalizerFor(options),
    translator: withEquivalents(translator),
  });
  return own === undefined ? lahja : withUnseenLemmas(lahja, own);
}
