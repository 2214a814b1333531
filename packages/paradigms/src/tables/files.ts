import type { PackSource, TableKind } from '../compile/compile';

/** The file in which a built pack keeps each kind of table. */
const FILES = {
  members: 'lexemes.tsv',
  inflections: 'classes.tsv',
  clitics: 'clitics.tsv',
  forms: 'forms.tsv',
  shapes: 'guesses.tsv',
  variants: 'variants.tsv',
  spellings: 'spellings.tsv',
  lemmas: 'base-lemmas.tsv',
  habits: 'lemma-habits.tsv',
  lexemes: 'dictionary.tsv',
  equivalents: 'equivalents.tsv',
} satisfies Partial<Record<TableKind, string>>;

export type Texts = Partial<Record<keyof typeof FILES, string>>;

/** Names each table's text by its file. */
export function toTables(texts: Texts): PackSource['tables'] {
  return Object.fromEntries(
    Object.entries(texts).map(([kind, text]) => [kind, [{ name: FILES[kind as keyof Texts], text }]]),
  );
}
