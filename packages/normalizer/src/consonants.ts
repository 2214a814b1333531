/** The letters that write long vowels, hamza and the feminine ending: those that spellings of one word differ in most. */
const NOT_CONSONANTS = /[اأإآءؤئويىة]/g;

/** Whether two words have two consonants in common, in the same order, as كتير and كثير have ك and ر. */
export function shareTwoConsonants(a: string, b: string): boolean {
  const own = [...a.replace(NOT_CONSONANTS, '')];
  const other = b.replace(NOT_CONSONANTS, '');
  return own.some((first, at) => {
    const found = other.indexOf(first);
    return found >= 0 && own.slice(at + 1).some((second) => other.includes(second, found + 1));
  });
}
