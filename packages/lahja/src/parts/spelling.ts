import { LahjaError, readResource, show, toUrl, type Normalizer, type PartLoader } from '@lahja/core';

export interface SpellingOptions {
  /**
   * Learned spellings for the analyzer to try on words that it doubts: the file, URL or bytes of what
   * `lahja learn-spelling` wrote, or your own `Normalizer`. `'shipped'` is the one learned from Lahja's raw text.
   */
  normalizer?: string | URL | Uint8Array | Normalizer;
}

const SHIPPED = 'shipped';

/** The normalizer's code and data load only when one is asked for. */
export function normalizerFor({
  normalizer: given,
  signal,
}: SpellingOptions & { signal?: AbortSignal }): PartLoader<Normalizer | undefined> | undefined {
  if (given === undefined) return undefined;
  if (typeof (given as Normalizer)?.assist === 'function') return async () => given as Normalizer;
  const isPlace = typeof given === 'string' ? given !== '' : typeof (given as URL)?.href === 'string';
  if (!isPlace && !ArrayBuffer.isView(given)) {
    const expected = `a file, a URL, bytes, a Normalizer or "${SHIPPED}"`;
    throw new LahjaError('bad-option', `Expected ${expected} for the option normalizer, got ${show(given)}.`);
  }
  return async (packs) => {
    const { EmbeddingNormalizer } = await import('@lahja/normalizer');
    if (given === SHIPPED) return packs.section('spelling', (bytes, name) => new EmbeddingNormalizer(bytes, name));
    if (ArrayBuffer.isView(given)) return new EmbeddingNormalizer(given);
    const name = `The normalizer ${given}`;
    return new EmbeddingNormalizer(await readResource(toUrl(given as string | URL), name, signal), name);
  };
}
