/** "He doesn't love her at all". */
export const TEXT = 'مابيحبهاش خالص';

/** What every consumer in `app/` reports of it: the first word's key, and how the translation begins. */
export const SUMMARY = /^حب \| لا يحبها/;
