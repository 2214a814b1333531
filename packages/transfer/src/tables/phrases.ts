import { foldLetters, readRows, type TableFile } from '@lahja/core';

/** One translation of a word or phrase, as finished text. */
export interface Paraphrase {
  text: string;
  /** Its place among a written row's alternatives. */
  rank: number;
  /** For a learned row: how often the phrase was translated so, and how often it was seen. */
  counts?: { together: number; seen: number };
}

/** A phrase's translations. Its `key` is the table's own string, which keeps no slice of a text alive. */
interface Listed {
  key: string;
  paraphrases: Paraphrase[];
}

/** How phrases are looked up: by their folded letters, without lengthening. */
export function phraseKey(text: string): string {
  return foldLetters(text).replace(/(.)\1{2,}/g, '$1');
}

/** Surface translation: words and phrases as typed, with their translations. */
export class Phrases {
  /** Every beginning of a phrase is a key too, so that a search knows when to stop. */
  private readonly entries = new Map<string, Listed>();

  read(file: TableFile, header: string[]): void {
    const learned = header.includes('seen');
    for (const row of readRows([file], ['phrase', 'msa', ...(learned ? (['together', 'seen'] as const) : [])])) {
      if (row.cells.phrase === '' || row.cells.msa === '') row.fail('expected a phrase and its translation.');
      const counts = learned ? { together: row.number('together'), seen: row.number('seen') } : undefined;
      if (counts && !(counts.together > 0 && counts.seen > 0)) row.fail('expected counts above zero.');
      let key = '';
      for (const word of phraseKey(row.cells.phrase).split(/ +/)) {
        key += key === '' ? word : ` ${word}`;
        if (!this.entries.has(key)) this.entries.set(key, { key, paraphrases: [] });
      }
      const { paraphrases } = this.entries.get(key)!;
      row.cells.msa.split(/ *; */).forEach((text, rank) => paraphrases.push({ text, rank, counts }));
    }
  }

  keys(): string[] {
    return [...this.entries.keys()];
  }

  /** The translations of a key. Undefined if no phrase even begins with it. */
  find(key: string): Readonly<Listed> | undefined {
    return this.entries.get(key);
  }
}
