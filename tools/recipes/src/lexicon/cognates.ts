import { isNominal, type Lexeme } from './lexeme';
import type { Lexicon } from './lexicon';
import { dialectSpelling } from './spelling';

/** What a letter that is typed as it sounds may stand for: كتير is كثير, گال is قال. */
const ETYMOLOGICAL: Record<string, string> = { ت: 'ث', س: 'ث', د: 'ذض', ز: 'ذظ', ض: 'ظ', ظ: 'ض', گ: 'ق', چ: 'ك' };
const LIGHT_WORD = /^(the|and|for|with|from|out|off|one|not|make|made|get|become|cause|have|being|some\w+|type)$/;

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

/** A looser test than `sharesSense`, for glosses from different hands: "be clean" and "cleaning". */
export function sharesWord(a: Lexeme, b: Lexeme): boolean {
  const stems = ({ glosses }: Lexeme): string[] =>
    (
      glosses
        .join(' ')
        .toLowerCase()
        .match(/[a-z]{3,}/g) ?? []
    )
      .filter((word) => !LIGHT_WORD.test(word))
      .map((word) => word.replace(/(?<=...)(ing|ed|es|e|s)$/, '').slice(0, 5));
  const own = stems(a);
  return sharesSense(a, b) || stems(b).some((stem) => own.includes(stem));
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

/** The word with consonants changed back to what they may come from, the fewest changes first. */
export function etymologicalSpellings(word: string): string[] {
  let spellings = [{ text: '', changes: 0 }];
  for (const letter of word) {
    spellings = spellings.flatMap(({ text, changes }) => [
      { text: text + letter, changes },
      ...[...(ETYMOLOGICAL[letter] ?? '')].map((source) => ({ text: text + source, changes: changes + 1 })),
    ]);
  }
  return spellings
    .filter(({ changes }) => changes > 0)
    .sort((a, b) => a.changes - b.changes)
    .map(({ text }) => text);
}
