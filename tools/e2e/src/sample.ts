/** "He doesn't love her at all". */
export const TEXT = 'مابيحبهاش خالص';

/**
 * What every consumer in `app/` reports of it: the first word's key and the translation, and on a second line, the key
 * by the neural model and its runtime.
 */
export const SUMMARY = /^حب \| لا يحبها.*\nحب \| wasm$/m;
