import { foldLetters, PARTS_OF_SPEECH, readRows, SHADDA, stripMarks, toWorkingForm, type TableFile } from '@lahja/core';

/** A lemma's equivalents, best first. */
export interface Entry {
  lemma: string;
  pos: string;
  equivalents: string[];
  /** The part of speech of the first equivalent. */
  msaPos: string;
  /** Where a learned entry comes from. Empty for a written one. */
  source: string;
}

const DISTINCT = ['verb', 'noun_prop'];
export const ALL_POS = Object.keys(PARTS_OF_SPEECH);
const OPEN_CLASSES = ['verb', 'noun', 'adj', 'noun_prop'];

/** Dialect lemmas with their Standard Arabic equivalents. */
export class Dictionary {
  private readonly entries = new Map<string, Entry[]>();

  read(file: TableFile, header: string[]): void {
    const optional = (['msa pos', 'source'] as const).filter((column) => header.includes(column));
    for (const row of readRows([file], ['lemma', 'pos', 'msa', ...optional])) {
      const { lemma, msa, source = '' } = row.cells;
      const pos = row.choice(row.cells.pos, ALL_POS, 'a part of speech');
      const msaPos = row.choice(row.cells['msa pos'] || pos, ALL_POS, 'a part of speech');
      if (lemma === '' || msa === '') row.fail('expected a lemma and its equivalent, or 0 to drop the word.');
      const key = foldLetters(lemma);
      const entry = { lemma: toWorkingForm(lemma), pos, equivalents: msa.split(/ *; */), msaPos, source };
      this.entries.set(key, [...(this.entries.get(key) ?? []), entry]);
    }
  }

  /** The entries whose lemmas have these letters. */
  spelled(lemma: string): readonly Entry[] {
    return this.keyed(foldLetters(lemma));
  }

  /** The same, for letters that are folded already. */
  keyed(key: string): readonly Entry[] {
    return this.entries.get(key) ?? [];
  }
}

/** Whether lexemes with these parts of speech must be different words. Lexicons disagree on all but verbs and names. */
export function areApart(pos: string, other: string): boolean {
  return pos !== other && (DISTINCT.includes(pos) || DISTINCT.includes(other));
}

/**
 * How surely an entry with a lexeme's letters is for that lexeme: `exact`, `near` if the vowels differ, `loose` if the
 * part of speech does. Verbs differ as حَصَل "happen" and حَصَّل "find" do, but their vowels seldom change the meaning.
 */
export function fitOf(entry: Entry, lemma: string, pos: string): 'exact' | 'near' | 'loose' | undefined {
  const named = entry.lemma === toWorkingForm(lemma) || stripMarks(entry.lemma) === entry.lemma;
  const closed = !OPEN_CLASSES.includes(pos);
  if (entry.pos === pos && (named || closed)) return 'exact';
  if (entry.source !== '') return undefined;
  if (entry.pos === pos) return entry.lemma.includes(SHADDA) === lemma.includes(SHADDA) ? 'near' : undefined;
  return !areApart(pos, entry.pos) && (named || closed) ? 'loose' : undefined;
}
