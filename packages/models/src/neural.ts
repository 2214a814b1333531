/** The neural model's sections. */
export const neural = {
  neural: new URL('../data/neural.bin', import.meta.url),
};
