import type { PartLoader, Translator } from '@lahja/core';

export const translator: PartLoader<Translator> | undefined = undefined;
