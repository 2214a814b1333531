/** The Farasa-style segmenter's sections. */
export const segmenter = { segmenter: new URL('../data/segmenter.bin', import.meta.url) };
