/** The spelling normalizer's sections. */
export const spelling = { spelling: new URL('../data/spelling.bin', import.meta.url) };
