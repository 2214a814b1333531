import { foldLetters, letterContexts, respellLemma, splitLetters, writeRows, type Lexeme } from '@lahja/core';
import { INDUCED_COLUMNS } from '../tables/induced';
import { Tally } from '../tally';

/** A lemma of the corpus, and a lexeme of a base that it stands for. */
export interface LemmaPair {
  base: Lexeme;
  lemma: string;
  count: number;
}

/** A habit is kept if it puts right this many more letters than it spoils. */
const LEAST_GAIN = 3;

function commonestLemmas(pairs: readonly LemmaPair[]): [pos: string, base: string, own: string][] {
  const votes = new Tally();
  for (const { base, lemma, count } of pairs) votes.add(`${base.pos}\t${base.lemma}`, lemma, count);
  return votes.names.map((name) => [...(name.split('\t') as [string, string]), votes.commonest(name)!]);
}

/**
 * Learns how a corpus spells its bases' lemmas, letter by letter, such as that it writes no sukun. Broad habits come
 * first, and a narrower one is added only where they go wrong.
 */
export function learnHabits(pairs: readonly LemmaPair[]): Record<string, string> {
  const letters = commonestLemmas(pairs).flatMap(([pos, base, own]) => {
    if (foldLetters(base) !== foldLetters(own)) return [];
    const [from, to] = [splitLetters(base), splitLetters(own)];
    return letterContexts(base, pos).map((contexts, at) => {
      const unchanged = contexts.at(-1)!.slice(1, -1);
      const wanted = unchanged[0] === 'C' && to[at][0] === from[at][0] ? `C${to[at].slice(1)}` : to[at];
      return { contexts, wanted, given: unchanged };
    });
  });
  const habits: Record<string, string> = {};
  for (let level = (letters[0]?.contexts.length ?? 0) - 1; level >= 0; level--) {
    const [wanted, right] = [new Tally(), new Tally()];
    for (const letter of letters) {
      wanted.add(letter.contexts[level], letter.wanted);
      if (letter.given === letter.wanted) right.add('', letter.contexts[level]);
    }
    for (const context of wanted.names) {
      const [[unit, count]] = wanted.ranked(context);
      if (count - right.count('', context) >= LEAST_GAIN) habits[context] = unit;
    }
    for (const letter of letters) letter.given = habits[letter.contexts[level]] ?? letter.given;
  }
  return habits;
}

/** The tables of habits, and of the lemmas that the habits would spell otherwise than the corpus does. */
export function writeLemmaSpelling(
  pairs: readonly LemmaPair[],
  habits: Record<string, string>,
): Record<'lemmas' | 'habits', string> {
  const rows = commonestLemmas(pairs)
    .filter(([pos, base, own]) => respellLemma({ words: {}, habits }, base, pos) !== own)
    .map(([pos, base, own]) => [base, pos, own]);
  const how =
    "How the corpus spells the bases' other lemmas: what the letter in brackets becomes. C is any consonant, < and >\n" +
    'are the edges of the lemma, and the narrowest context that fits wins.';
  return {
    lemmas: writeRows("The corpus's own spelling of lemmas that a base has.", INDUCED_COLUMNS.lemmas, rows),
    habits: writeRows(how, INDUCED_COLUMNS.habits, Object.entries(habits)),
  };
}
