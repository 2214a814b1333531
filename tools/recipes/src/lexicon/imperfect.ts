import { fromCamel, tableSpelling } from './spelling';

/** Camel Morph cuts a weak or hamzated last radical off the stem, and names it in a condition. */
const ENDINGS: Record<string, string> = {
  '#-iy': 'iy',
  '#-uw': 'uw',
  '#-aY': 'aY',
  '#-aA': 'A',
  '#-A': 'aY',
  '#-a>': 'a>',
  '#-u&': 'u&',
  "#-A'": "A'",
  "#-iy'": "iy'",
  "#-uw'": "uw'",
  '#-}iy': '}iy',
  '#->ay': '>aY',
};

/** A Camel Morph stem with its last radical put back, in Buckwalter. */
function wholeStem(stem: string, conditions: string[]): string {
  const ending = conditions.map((condition) => ENDINGS[condition]).find(Boolean) ?? '';
  if (stem.endsWith("'") && ending.endsWith("'")) return stem;
  // ى is written ا after ي: يَحْيا.
  return (stem + ending).replace(/(y~?)aY$/, '$1A');
}

/** The MSA imperfect of a Camel Morph stem: `kotub` with `a-#` is يَكْتُب. */
export function msaImperfect(stem: string, conditions: string[]): string {
  const prefix = conditions.includes('u-#') ? 'yu' : 'ya';
  const hamza = conditions.includes('>-#') ? (prefix === 'yu' ? '&o' : '>o') : '';
  return tableSpelling(fromCamel(prefix + hamza + wholeStem(stem, conditions)));
}

const EGYPTIAN_PREFIXES: Record<string, string> = { 'yu-#': 'yu', 'yA-#': 'yA', 'ya-#': 'ya' };

/** The Egyptian imperfect of a Camel Morph stem: `ktib` is يِكْتِب. */
export function egyptianImperfect(stem: string, conditions: string[]): string {
  const prefix = conditions.map((condition) => EGYPTIAN_PREFIXES[condition]).find(Boolean) ?? 'yi';
  return tableSpelling(
    fromCamel(
      prefix +
        wholeStem(stem, conditions)
          .replace(/^</, '>')
          .replace(/^A[ai]/, ''),
    ),
  );
}
