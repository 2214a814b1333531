import type { Lexeme, Lexicon, Stem } from '@lahja/core';

/** A lexeme with its place in a base's lexicon. */
export interface BaseLexeme {
  base: Lexicon;
  index: number;
  lexeme: Lexeme;
}

/** The bases' lexemes with a lemma's letters, nearest base first. */
export function lexemesSpelled(bases: readonly Lexicon[], lemma: string): BaseLexeme[] {
  return bases.flatMap((base) =>
    base.lexemesSpelled(lemma).map((index) => ({ base, index, lexeme: base.lexeme(index) })),
  );
}

/** A lexeme's stems in their conventional spelling, each with the name of its category. */
export function stemsOf({ base, index }: BaseLexeme): { stem: Stem; category: string }[] {
  const stems = [];
  for (let at = base.firstStem(index); base.stems.lexeme[at] === index; at++) {
    if (base.stems.cost[at] === 0)
      stems.push({ stem: base.stem(at), category: base.meta.stemCategories[base.stems.category[at]] });
  }
  return stems;
}
