import { splitLetters } from '../script';

/** How a pack spells the lemmas of its bases. */
export interface LemmaSpelling {
  /** The pack's lemma for a base's, keyed by the part of speech, a space and the base's lemma. */
  words: Record<string, string>;
  /** For other lemmas: what a letter with its marks becomes, keyed by one of `letterContexts`. */
  habits: Record<string, string>;
}

/** Writes every consonant that is not weak as C, and keeps the marks. */
export function shapeOfLemma(lemma: string): string {
  return lemma.replace(/[بت-غف-هپچژڤگ]/g, 'C');
}

/**
 * For each letter of a lemma, the surroundings by which a habit may name it, narrowest first. The letter stands in
 * brackets, `<` and `>` are the lemma's edges, and the narrowest also has the part of speech: `noun <[أَ]CْCَC>`.
 */
export function letterContexts(lemma: string, pos: string): string[][] {
  const units = ['<', ...splitLetters(shapeOfLemma(lemma)), '>'];
  return units.slice(1, -1).map((unit, at) => {
    const [before, own, after] = [units[at], `[${unit}]`, units[at + 2]];
    const whole = `${pos} ${units.slice(0, at + 1).join('')}${own}${units.slice(at + 2).join('')}`;
    return [whole, before + own + after, before + own, own + after, own];
  });
}

/** A base's lemma as a pack spells it. */
export function respellLemma({ words, habits }: LemmaSpelling, lemma: string, pos: string): string {
  const listed = words[`${pos} ${lemma}`];
  if (listed !== undefined) return listed;
  const contexts = letterContexts(lemma, pos);
  return splitLetters(lemma)
    .map((unit, at) => habits[contexts[at].find((context) => context in habits)!]?.replace('C', unit[0]) ?? unit)
    .join('');
}
