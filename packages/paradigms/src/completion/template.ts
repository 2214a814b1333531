import { foldLetters } from '@lahja/core';

/** The letters that a template replaces. It keeps ا أ إ آ ى و ي ء ؤ ئ, the feminine ending and all marks. */
const RADICAL = /[بت-غـف-هپچژڤگ]/g;
const MOST_RADICALS = 9;

export function radicalsOf(lemma: string): string[] {
  return lemma.match(RADICAL) ?? [];
}

/** Whether a lemma can have a template: it is Arabic letters and marks, with few enough radicals to number. */
export function hasTemplate(lemma: string): boolean {
  return /^[ء-غف-\u0652\u0670ٱپچژڤگ ]+$/.test(lemma) && radicalsOf(lemma).length <= MOST_RADICALS;
}

/**
 * A lemma with its radicals numbered.
 *
 * @example
 * templateOf('كِتاب'); // '1ِ2ا3'
 */
export function templateOf(lemma: string): string {
  let number = 0;
  return lemma.replace(RADICAL, () => String(++number));
}

/**
 * A stem with the number of each radical that it shares with its lemma. Other letters stay.
 *
 * @example
 * abstractStem('يام', 'يَوم'); // 'يا1'
 */
export function abstractStem(stem: string, lemma: string): string {
  const radicals = radicalsOf(lemma);
  const own = radicalsOf(stem);
  // The longest common subsequence, counted from the end so that the walk forward can follow it.
  const shared = Array.from({ length: own.length + 1 }, () => new Array<number>(radicals.length + 1).fill(0));
  for (let i = own.length - 1; i >= 0; i--) {
    for (let j = radicals.length - 1; j >= 0; j--) {
      shared[i][j] = own[i] === radicals[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  let [i, j] = [0, 0];
  return stem.replace(RADICAL, (letter) => {
    while (j < radicals.length && letter !== radicals[j] && shared[i][j + 1] > shared[i + 1][j]) j++;
    i++;
    if (letter === radicals[j]) return String(++j);
    // A doubled radical may come apart: مَدّ, مَدَدْت.
    return letter === radicals[j - 1] ? String(j) : letter;
  });
}

/** Puts radicals into a template, unless it asks for one that is missing. */
export function fillTemplate(template: string, radicals: readonly string[]): string | undefined {
  const filled = template.replace(/\d/g, (digit) => radicals[Number(digit) - 1] ?? '?');
  return filled.includes('?') ? undefined : filled;
}

/** The last letter of a word or template, with any radical as C. */
export function endingOf(template: string): string {
  const last = template.replace(/[\u064b-\u0652\u0670]+$/, '').at(-1) ?? '';
  return /\d/.test(last) ? 'C' : 'ىة'.includes(last) ? last : foldLetters(last);
}
