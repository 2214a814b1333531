import { stripMarks } from '@lahja/core';
import { UNLABELLED, type Form } from '../tables/forms';
import { abstractStem, endingOf, templateOf } from './template';

/** What fills a slot of an inflectional class. */
export interface Cell {
  slot: string;
  prefix: string;
  /** A template. */
  stem: string;
  suffix: string;
  /** Whether it stands only before an enclitic. */
  bound: boolean;
}

/** A lexeme with the cells that the corpus shows for it, commonest first. */
export interface SeenLexeme {
  lemma: string;
  pos: string;
  cells: Cell[];
  count: number;
}

/** A slot has two kinds of cell, which do not compete. Unlabelled cells never do. */
export function placeOf({ slot, bound }: Cell): string {
  return bound && slot !== UNLABELLED ? `${slot}+` : slot;
}

export function spell({ prefix, stem, suffix, bound }: Cell): string {
  return `${prefix}|${stem}|${suffix}|${bound ? '+' : ''}`;
}

export function areSpelledAlike(a: Cell, b: Cell): boolean {
  return a.stem === b.stem && a.prefix === b.prefix && a.suffix === b.suffix && a.bound === b.bound;
}

export function isVowelled(cell: Cell): boolean {
  return stripMarks(spell(cell)) !== spell(cell);
}

/**
 * For a stem with no features, how its end differs from its lemma's, where only a suffix can explain that:
 * مدرست for مَدْرَسَة, or رم for رَمَى. Such stems take suffixes of their own.
 */
export function alternationOf(lemma: string, { stem, suffix }: Pick<Cell, 'stem' | 'suffix'>): string {
  const [own, other] = [endingOf(lemma), endingOf(stem + suffix)];
  if (own === 'ة') return suffix === '' ? (stripMarks(lemma) === `${stripMarks(stem)}ة` ? 'cut' : '') : 'ت';
  if (own === 'ى' && other === 'ا') return 'ا';
  return 'ىاي'.includes(own) && other === 'C' ? 'short' : '';
}

export function cellOf({ lemma, slot, pieces: [, prefix, text, suffix, enclitic] }: Form): Cell {
  const stem = abstractStem(text, lemma);
  const bound = enclitic !== '' && (slot !== UNLABELLED || alternationOf(templateOf(lemma), { stem, suffix }) !== '');
  return { slot, prefix, stem, suffix, bound };
}

/** The paper's first step: an inflectional class for each lemma, with the slots that the corpus fills. */
export function gatherLexemes(words: readonly { form: Form; cell: Cell }[]): SeenLexeme[] {
  const lexemes = new Map<string, SeenLexeme>();
  for (const { form, cell } of [...words].sort((a, b) => b.form.count - a.form.count)) {
    const { lemma, pos, count } = form;
    if (!lexemes.has(`${pos} ${lemma}`)) lexemes.set(`${pos} ${lemma}`, { lemma, pos, cells: [], count: 0 });
    const lexeme = lexemes.get(`${pos} ${lemma}`)!;
    lexeme.count += count;
    if (!lexeme.cells.some((it) => it.slot === cell.slot && areSpelledAlike(it, cell))) lexeme.cells.push(cell);
  }
  return [...lexemes.values()];
}
