import { readRows, toResultForm, toWorkingForm, type Features, type PartOfSpeech, type TableFile } from '@lahja/core';
import type { Inventory } from './inventory';

export const LEXEME_COLUMNS = ['lemma', 'pos', 'root', 'forms', 'gloss'] as const;

/** A dictionary entry: a lemma and its principal parts, from which its class gives every stem. */
export interface LexemeRow {
  place: string;
  lemma: string;
  pos: PartOfSpeech;
  root: string;
  gloss: string;
  /** Principal parts by name, such as `impf` and `pl`, and the `typed` and `takes` lists. */
  forms: Record<string, string[]>;
  features: Features;
  written: boolean;
}

/** Tables that a program merged from outside sources carry this in their names. All others count as written. */
const LEARNED = '.learned.';

/**
 * Reads lexeme tables in order. A row with the lemma and part of speech of one in an earlier table adds to it and
 * overrides its keys. Rows that give a fixed `form` stay apart.
 */
export function readLexemes(files: readonly TableFile[], inventory: Inventory, parts: readonly string[]): LexemeRow[] {
  const keys = [...parts, 'typed', 'takes', 'drop'];
  const lexemes = new Map<string, LexemeRow>();
  for (const file of files) {
    for (const row of readRows([file], LEXEME_COLUMNS)) {
      const { root, gloss, forms: details } = row.cells;
      const lemma = toResultForm(toWorkingForm(row.cells.lemma));
      if (lemma === '') row.fail('expected a lemma in the first cell.');
      const pos = inventory.pos(row, row.cells.pos);
      const forms: Record<string, string[]> = {};
      const features: Record<string, string> = {};
      for (const [key, value] of Object.entries(row.pairs(details))) {
        if (inventory.isFeature(key)) inventory.check(row, key, (features[key] = value));
        else forms[row.choice(key, keys, 'a principal part or a feature')] = value.split(',');
      }
      const id = [lemma, pos, forms.form === undefined ? '' : details].join('\t');
      const earlier = lexemes.get(id);
      if (forms.drop !== undefined) lexemes.delete(id);
      else {
        lexemes.set(id, {
          place: row.place,
          lemma,
          pos,
          root: root || (earlier?.root ?? ''),
          gloss: gloss || (earlier?.gloss ?? ''),
          forms: { ...earlier?.forms, ...forms },
          features: { ...earlier?.features, ...features },
          written: !file.name.includes(LEARNED),
        });
      }
    }
  }
  return [...lexemes.values()];
}
