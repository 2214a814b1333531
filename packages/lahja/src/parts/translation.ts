import type { PartLoader, Translator } from '@lahja/core';

/** The translator's code, tables and language model load only when something is translated. */
export const translator: PartLoader<Translator> = async (packs, dialects) =>
  (await import('@lahja/transfer')).loadTranslator(packs, dialects);
