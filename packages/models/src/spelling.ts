/** The spelling normalizer's sections. */
export const spelling = {};
