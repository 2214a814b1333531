import { isNominal, type Lexeme } from './lexeme';
import type { Lexicon } from './lexicon';
import { dialectSpelling, letters } from './spelling';

/** What a letter that is typed as it sounds may stand for: كتير is كثير, گال is قال. */
const ETYMOLOGICAL: Record<string, string> = { ت: 'ث', س: 'ث', د: 'ذ', ز: 'ذظ', ض: 'ظ', ظ: 'ض', گ: 'ق', چ: 'ك' };

export function sameClass(a: Lexeme, b: Lexeme): boolean {
  return a.pos === b.pos || (isNominal(a) && isNominal(b));
}

/** Whether two lemmas differ only in short vowels, as one word does between dialects. */
export function sameStem(a: Lexeme, b: Lexeme): boolean {
  const doubled = ({ lemma }: Lexeme): boolean => lemma.replace(/يّ$/, '').includes('ّ');
  return doubled(a) === doubled(b);
}

export function sharesSense(a: Lexeme, b: Lexeme): boolean {
  return a.glosses.some((sense) => b.glosses.includes(sense));
}

/** The lexemes of a lexicon with this one's letters and class, the closest first. */
export function cognates(lexeme: Lexeme, lexicon: Lexicon): Lexeme[] {
  const closeness = (other: Lexeme): number =>
    8 * Number(dialectSpelling(other.lemma) === lexeme.lemma) +
    4 * Number(sameStem(lexeme, other)) +
    2 * Number(sharesSense(lexeme, other)) +
    Number(other.pos === lexeme.pos);
  // The dialects' اِتْكَلِّم is MSA's تَكَلَّم, and سْتَعْمَل is ٱِسْتَعْمَل.
  const { lemma, pos } = lexeme;
  const spellings = pos === 'verb' ? [lemma, lemma.replace(/^اِ(?=تْ)/, ''), lemma.replace(/^(?=.ْ)/, 'اِ')] : [lemma];
  return [...new Set(spellings)]
    .flatMap((spelling) => lexicon.spelled(spelling))
    .filter((other) => sameClass(lexeme, other))
    .sort((a, b) => closeness(b) - closeness(a));
}

/** The word with one consonant changed back to what it may come from. */
export function etymologicalSpellings(word: string): string[] {
  const sources = (letter: string): string[] => [...(ETYMOLOGICAL[letter] ?? '')];
  return [...new Set(letters(word))].flatMap((letter) =>
    sources(letter).map((source) => word.replaceAll(letter, source)),
  );
}
