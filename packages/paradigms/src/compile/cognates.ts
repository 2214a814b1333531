import { editDistance, stripMarks, SUKUN, type Lexicon, type StemEntry } from '@lahja/core';
import { lexemesSpelled, stemsOf } from '../base-lexemes';
import type { LexemeRow } from '../tables/lexemes';

/** A base pack's lexeme with the same letters and part of speech as one of ours. */
export interface Cognate {
  lemma: string;
  root: string;
  gloss: string;
  stems: StemEntry[];
}

/** Finds the base lexeme that a dialect's lexeme stands in for: of those spelled like it, the nearest in vowels. */
export function findCognate({ lemma, pos }: LexemeRow, bases: readonly Lexicon[]): Cognate | undefined {
  const skeleton = (form: string): string => form.replace(/[أإٱ]/g, 'ا').replaceAll(SUKUN, '');
  // A shadda is a letter of the pattern, so دَرَّس never stands in for دَرَس. Dialects drop the nisba's.
  const doubling = (form: string): number => form.replace(/ي\u0651$/, '').split('\u0651').length;
  const [nearest] = lexemesSpelled(bases, lemma)
    .filter(({ lexeme }) => lexeme.pos === pos && (pos !== 'verb' || doubling(lexeme.lemma) === doubling(lemma)))
    .map((it) => ({ ...it, distance: editDistance(skeleton(it.lexeme.lemma), skeleton(lemma)) }))
    .sort((a, b) => a.distance - b.distance);
  if (nearest === undefined) return undefined;

  const { lexeme } = nearest;
  const stems = stemsOf(nearest).map(({ stem: { form, tag, features }, category }) => ({
    key: stripMarks(form),
    form,
    tag,
    category,
    features,
    cost: 0,
  }));
  return { lemma: lexeme.lemma, root: lexeme.root, gloss: lexeme.gloss, stems };
}
