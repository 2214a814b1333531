import { foldLetters, PARTS_OF_SPEECH, stripMarks, toWorkingForm, writeRows } from '@lahja/core';
import { hasTemplate } from '../completion/template';
import type { DictionaryEntry } from '../corpus';
import { lettersOf } from '../letters';
import { UNLABELLED, type Form } from '../tables/forms';
import { LEXEME_COLUMNS } from '../tables/lexemes';
import { Tally } from '../tally';

/** Sound plurals may be given by their suffix alone. */
const SUFFIXES = ['ات', 'ين', 'ون'];

/** A word list as a lexeme table, for a base's grammar to inflect. */
export function writeWordList(entries: readonly DictionaryEntry[]): string {
  const rows = entries.map(({ lemma, pos, root = '', plural = [], gloss = '' }) => {
    const plurals = plural.map((form) => soundEnding(lemma, form)?.replace('ون', 'ين') ?? form);
    return [lemma, pos, root, plurals.length > 0 && pos !== 'verb' ? `pl:${plurals}` : '', gloss];
  });
  return writeRows("The words of the word lists, which take the base's classes.", LEXEME_COLUMNS, rows);
}

/** The Standard Arabic equivalents that some words give their lemmas, commonest first, as a table for the translator. */
export function writeEquivalents(words: readonly Pick<DictionaryEntry, 'lemma' | 'pos' | 'msa'>[]): string | undefined {
  const equivalents = new Tally();
  for (const { lemma, pos, msa } of words) if (msa && pos in PARTS_OF_SPEECH) equivalents.add(`${lemma}\t${pos}`, msa);
  const rows = equivalents.names.map((name) => [
    ...name.split('\t'),
    equivalents
      .ranked(name)
      .map(([msa]) => msa)
      .join(';'),
  ]);
  return rows.length === 0
    ? undefined
    : writeRows('Lemmas with their equivalents in Standard Arabic, best first.', ['lemma', 'pos', 'msa'], rows);
}

/** The suffix of a plural, if it only adds that to the lemma. */
function soundEnding(lemma: string, plural: string): string | undefined {
  const body = foldLetters(stripMarks(lemma).replace(/ة$/, ''));
  return SUFFIXES.find((suffix) => plural === suffix || foldLetters(plural) === body + suffix);
}

/**
 * A word list as forms, for a corpus's classes to inflect. A lemma goes in the slot where the corpus's words are
 * oftenest their own lemmas, and a plural in the commonest plural slot.
 */
export function wordListForms(entries: readonly DictionaryEntry[], corpus: readonly Form[]): Form[] {
  const slots = new Tally();
  for (const { word, lemma, pos, slot } of entries.length > 0 ? corpus : []) {
    if (foldLetters(word) === foldLetters(lemma)) slots.add(`${pos} lemma`, slot);
    if (slot.includes('num:p')) slots.add(`${pos} plural`, slot);
  }
  return entries.flatMap(({ lemma, pos, plural = [] }) => {
    const formOf = (stem: string, suffix: string, slot = UNLABELLED): Form => ({
      word: lettersOf(stem + suffix),
      lemma,
      pos,
      pieces: ['', '', stem, suffix, ''],
      slot,
      clitics: {},
      count: 1,
      listed: !hasTemplate(lemma),
    });
    const cut = (word: string): [string, string] => {
      const [, stem, ending = ''] = /^(.+?)(\u064e?ة)?$/.exec(toWorkingForm(word).replaceAll('ٱ', 'ا'))!;
      return [stem, ending];
    };
    const plurals = plural.map((form) => {
      const suffix = soundEnding(lemma, form);
      return formOf(...(suffix ? ([cut(lemma)[0], suffix] as const) : cut(form)), slots.commonest(`${pos} plural`));
    });
    return [formOf(...cut(lemma), slots.commonest(`${pos} lemma`)), ...plurals];
  });
}
