/** The Farasa-style segmenter's sections. */
export const segmenter = {};
