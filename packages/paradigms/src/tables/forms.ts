import { formatFeatures, isClitic, readRows, writeRows, type Features, type TableFile } from '@lahja/core';
import { UNLABELLED_CLITICS, type Inventory } from './inventory';

const COLUMNS = ['word', 'lemma', 'pos', 'pieces', 'slot', 'clitics', 'count', 'listed'] as const;

/** The slot of a word that the corpus gives no features. */
export const UNLABELLED = '?';

export type Side = keyof typeof UNLABELLED_CLITICS;
export const SIDES = ['proclitic', 'enclitic'] as const;

/** A word in conventional spelling, cut around its stem: وَ, يِ, كْتِب, ُو, ها. */
export type Pieces = [proclitic: string, prefix: string, stem: string, suffix: string, enclitic: string];

/** A distinct word of a corpus, with its analysis. */
export interface Form {
  /** The letters as typed. */
  word: string;
  lemma: string;
  pos: string;
  pieces: Pieces;
  /** The inflectional features, written out, or `UNLABELLED`. */
  slot: string;
  clitics: Record<string, string>;
  count: number;
  /** Whether it is entered as it stands, because no class would give it. */
  listed: boolean;
}

export function cliticOn({ pieces, clitics }: Form, side: Side): { form: string; features: Record<string, string> } {
  const own = Object.entries(clitics).filter(([name]) => name.startsWith(UNLABELLED_CLITICS[side]));
  return { form: pieces[side === 'proclitic' ? 0 : 4], features: Object.fromEntries(own) };
}

/** Parts a word's features into its slot and its clitics. */
export function splitFeatures(features: Features | Record<string, string>): Pick<Form, 'slot' | 'clitics'> {
  const pick = (clitic: boolean): Record<string, string> =>
    Object.fromEntries(Object.entries(features).filter(([name]) => isClitic(name) === clitic));
  return { slot: formatFeatures(pick(false)), clitics: pick(true) };
}

export function writeForms(forms: readonly Form[]): string {
  const comment =
    'Each distinct word of the corpus. Its pieces are proclitic+prefix+stem+suffix+enclitic, and its slot is ? where\n' +
    'the corpus gives no features. A listed word is entered as it stands. The others come from their classes.';
  return writeRows(
    comment,
    COLUMNS,
    forms.map(({ word, lemma, pos, pieces, slot, clitics, count, listed }) => [
      word,
      lemma,
      pos,
      pieces.join('+').replaceAll(' ', '_'),
      slot,
      formatFeatures(clitics),
      count,
      listed ? 'yes' : '',
    ]),
  );
}

export function readForms(files: readonly TableFile[], inventory: Inventory): Form[] {
  return readRows(files, COLUMNS).map((row) => {
    const { word, lemma, pos, slot, clitics, listed } = row.cells;
    const pieces = row.cells.pieces.replaceAll('_', ' ').split('+');
    if (pieces.length !== 5 || pieces[2] === '') {
      row.fail(`expected proclitic+prefix+stem+suffix+enclitic, such as و++كتاب++ها, got "${row.cells.pieces}".`);
    }
    if (word === '' || lemma === '') row.fail('expected a word and its lemma.');
    if (slot !== UNLABELLED) inventory.features(row, slot);
    return {
      word,
      lemma,
      pos: inventory.pos(row, pos),
      pieces: pieces as Pieces,
      slot,
      clitics: inventory.features(row, clitics) as Record<string, string>,
      count: row.number('count'),
      listed: row.choice(listed || 'no', ['yes', 'no'], 'yes or no') === 'yes',
    };
  });
}
