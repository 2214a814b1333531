import { foldLetters, type Lexeme, type Lexicon } from '@lahja/core';
import { lexemesSpelled, stemsOf } from '../base-lexemes';
import { parseCategory } from '../compile/category';
import { groupOf } from '../compile/inflections';
import type { Form } from '../tables/forms';
import { Tally } from '../tally';
import type { Link } from './base-links';
import { cutPieces } from './segmenter';

/** A word of the corpus, cut around a stem of a base. */
export interface Borrowing {
  group: string;
  form: Form;
}

function linkedStems(lexemes: readonly Lexeme[], bases: readonly Lexicon[]): ReturnType<typeof stemsOf> {
  const spelled = lexemes.length === 0 ? [] : lexemesSpelled(bases, lexemes[0].lemma);
  return spelled.filter(({ lexeme }) => lexemes.includes(lexeme)).flatMap(stemsOf);
}

/** Cuts each word around a stem of its base lexeme, which shows the affixes that such stems take in this dialect. */
export function findBorrowings(
  forms: readonly Form[],
  links: readonly Link[],
  bases: readonly Lexicon[],
): (Borrowing | undefined)[] {
  const tags = new Tally();
  for (const { reading } of links)
    if (reading) tags.add(foldLetters(reading.letters)[reading.stemStart - 1] ?? '', reading.stem.tag);
  return forms.map((form, at) => {
    const { lexemes, reading } = links[at];
    const units = form.pieces.join('').match(/[^\u064b-\u0652\u0670 ][\u064b-\u0652\u0670 ]*/g)!;
    const letters = foldLetters(units.map((unit) => unit[0]).join(''));
    const [before, after] = [0, 4].map((side) => foldLetters(form.pieces[side]).replaceAll(' ', '').length);
    const asp = /asp:(.)/.exec(form.slot)?.[1];
    const options = linkedStems(form.listed ? [] : lexemes, bases).flatMap(({ stem, category }) => {
      const key = foldLetters(stem.form);
      const start = letters.indexOf(key, before);
      if (start < 0 || stem.features.vox === 'p' || (asp !== undefined && stem.features.asp !== asp)) return [];
      const ending = foldLetters(parseCategory(category).ending);
      const fit = Number(ending !== '' && letters.startsWith(ending, start + key.length));
      const usual =
        reading?.stem.tag === stem.tag ? 0.9 : 0.8 - 0.8 / (1 + tags.count(letters[start - 1] ?? '', stem.tag));
      return { start, end: start + key.length, category, stem, score: key.length + fit + usual };
    });
    const [best] = options.sort((a, b) => b.score - a.score);
    if (best === undefined) return undefined;
    const { start, end, category, stem } = best;
    const pieces = cutPieces(units, [before, start, end, Math.max(end, units.length - after)]);
    const sameClitics = foldLetters(pieces[4]) === foldLetters(form.pieces[4]);
    // What the stem says itself, as a broken plural says its number, the affixes must leave open.
    const said = (['gen', 'num'] as const).map((name) => `${name}:${stem.features[name]}`);
    const slot = form.slot
      .split(' ')
      .filter((pair) => !said.includes(pair))
      .join(' ');
    return sameClitics ? { group: groupOf(category), form: { ...form, pieces, slot } } : undefined;
  });
}
