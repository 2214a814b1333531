import { foldLetters, PARTS_OF_SPEECH, SHADDA, toWorkingForm } from '@lahja/core';
import { readRows, type TableFile } from '@lahja/paradigms';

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

const ALL_POS = Object.keys(PARTS_OF_SPEECH);
const OPEN_CLASSES = ['verb', 'noun', 'adj', 'noun_prop'];

/** Whether two verbs differ as حَصَل "happen" and حَصَّل "find" do. Their vowels alone seldom change the meaning. */
function differInForm(a: string, b: string): boolean {
  return a.includes(SHADDA) !== b.includes(SHADDA);
}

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

  /** The entry for a lexeme, else for one with the same letters that is probably the same word. */
  find(lemma: string, pos: string): { entry: Entry; exact: boolean } | undefined {
    const spelled = this.entries.get(foldLetters(lemma));
    if (spelled === undefined) return undefined;
    const working = toWorkingForm(lemma);
    const named = (it: Entry): boolean => it.lemma === working || !/[\u064b-\u0652]/.test(it.lemma);
    const own = spelled.find((it) => it.pos === pos && named(it));
    if (own !== undefined && own.source === '') return { entry: own, exact: true };
    const near = spelled.find(
      (it) =>
        (it.source === '' || it === own) &&
        (it.pos === pos
          ? pos !== 'verb' || !differInForm(it.lemma, working)
          : ![pos, it.pos].some((one) => one === 'verb' || one === 'noun_prop') &&
            (it.lemma === working || !OPEN_CLASSES.includes(pos))),
    );
    return near && { entry: near, exact: near === own || !OPEN_CLASSES.includes(pos) };
  }
}
