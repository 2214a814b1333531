import { LahjaError } from './error';
import { suggest } from './suggest';

/** Arabic script and its one-to-one transliterations. `hsb` is Habash-Soudi-Buckwalter. */
export const SCRIPTS = ['arabic', 'buckwalter', 'safe-buckwalter', 'hsb'] as const;
export type Script = (typeof SCRIPTS)[number];

/** Each character in the order of `SCRIPTS`, as CAMeL Tools spells it. */
const CHARACTERS: readonly (readonly string[])[] = [
  ['ء', "'", 'C', "'"],
  ['آ', '|', 'M', 'Ā'],
  ['أ', '>', 'O', 'Â'],
  ['ؤ', '&', 'W', 'ŵ'],
  ['إ', '<', 'I', 'Ă'],
  ['ئ', '}', 'Q', 'ŷ'],
  ['ا', 'A', 'A', 'A'],
  ['ب', 'b', 'b', 'b'],
  ['ة', 'p', 'p', 'ħ'],
  ['ت', 't', 't', 't'],
  ['ث', 'v', 'v', 'θ'],
  ['ج', 'j', 'j', 'j'],
  ['ح', 'H', 'H', 'H'],
  ['خ', 'x', 'x', 'x'],
  ['د', 'd', 'd', 'd'],
  ['ذ', '*', 'V', 'ð'],
  ['ر', 'r', 'r', 'r'],
  ['ز', 'z', 'z', 'z'],
  ['س', 's', 's', 's'],
  ['ش', '$', 'c', 'š'],
  ['ص', 'S', 'S', 'S'],
  ['ض', 'D', 'D', 'D'],
  ['ط', 'T', 'T', 'T'],
  ['ظ', 'Z', 'Z', 'Ď'],
  ['ع', 'E', 'E', 'ς'],
  ['غ', 'g', 'g', 'γ'],
  ['ـ', '_', '_', '_'],
  ['ف', 'f', 'f', 'f'],
  ['ق', 'q', 'q', 'q'],
  ['ك', 'k', 'k', 'k'],
  ['ل', 'l', 'l', 'l'],
  ['م', 'm', 'm', 'm'],
  ['ن', 'n', 'n', 'n'],
  ['ه', 'h', 'h', 'h'],
  ['و', 'w', 'w', 'w'],
  ['ى', 'Y', 'Y', 'ý'],
  ['ي', 'y', 'y', 'y'],
  ['\u064b', 'F', 'F', 'ã'],
  ['\u064c', 'N', 'N', 'ũ'],
  ['\u064d', 'K', 'K', 'ĩ'],
  ['\u064e', 'a', 'a', 'a'],
  ['\u064f', 'u', 'u', 'u'],
  ['\u0650', 'i', 'i', 'i'],
  ['\u0651', '~', '~', '~'],
  ['\u0652', 'o', 'o', '.'],
  ['\u0670', '`', 'e', 'á'],
  ['ٱ', '{', 'L', 'Ä'],
  ['پ', 'P', 'P', 'p'],
  ['چ', 'J', 'J', 'c'],
  ['ڤ', 'V', 'B', 'v'],
  ['گ', 'G', 'G', 'g'],
];

/** For each script, the row of each of its characters. */
const ROWS = SCRIPTS.map((_, column) => new Map(CHARACTERS.map((row) => [row[column], row])));

function columnOf(script: Script): number {
  const column = SCRIPTS.indexOf(script);
  if (column >= 0) return column;
  throw new LahjaError('bad-option', `"${String(script)}" is not a script. ${suggest(String(script), SCRIPTS)}`);
}

/**
 * Rewrites a text from one script to another. Characters that are not of the first script stay as they are.
 *
 * @example
 * transliterate('شمس', 'arabic', 'hsb'); // 'šms'
 */
export function transliterate(text: string, from: Script, to: Script): string {
  if (typeof text !== 'string') {
    throw new LahjaError(
      'bad-input',
      `Expected a string to transliterate, but got ${text === null ? 'null' : typeof text}.`,
    );
  }
  const rows = ROWS[columnOf(from)];
  const column = columnOf(to);
  let result = '';
  for (const character of text) result += rows.get(character)?.[column] ?? character;
  return result;
}

/** Arabic script to Buckwalter: كَتَب becomes `katab`. */
export function toBuckwalter(text: string): string {
  return transliterate(text, 'arabic', 'buckwalter');
}

/** Buckwalter to Arabic script: `katab` becomes كَتَب. */
export function fromBuckwalter(text: string): string {
  return transliterate(text, 'buckwalter', 'arabic');
}
