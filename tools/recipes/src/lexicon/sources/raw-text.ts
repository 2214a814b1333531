import { letters } from '../spelling';
import { readText } from './files';

const DEMONSTRATIVES = new Map([
  ['هذا', 'm'],
  ['ذلك', 'm'],
  ['هذه', 'f'],
  ['تلك', 'f'],
]);

/** How often words occur in raw text, by their letters. */
export class WordCounts {
  private readonly counts = new Map<string, number>();

  constructor(texts: Iterable<string>) {
    for (const text of texts) {
      let gender: string | undefined;
      const plain = text.replace(/[ً-ْـ]/g, '').replace(/(?<=^|\s|ال)[أإ]/g, 'ا');
      for (const [word] of plain.matchAll(/[ء-ي]+|[.،:؟!\n]/g)) {
        this.note(word);
        if (gender) this.note(`${gender} ${word}`);
        gender = DEMONSTRATIVES.get(word);
      }
    }
  }

  private note(key: string): void {
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }

  bare(word: string): number {
    return this.counts.get(letters(word)) ?? 0;
  }

  /** With the article, which shows that the letters are a nominal's and not a verb's. */
  definite(word: string): number {
    const stem = letters(word);
    return ['ال', 'وال', 'بال'].reduce((sum, prefix) => sum + (this.counts.get(prefix + stem) ?? 0), 0);
  }

  /** After a demonstrative of this gender: هذه الشمس. */
  agreeing(word: string, gender: 'm' | 'f'): number {
    return this.counts.get(`${gender} ال${letters(word)}`) ?? 0;
  }
}

export function readWordCounts(data: string, names: string[]): WordCounts {
  return new WordCounts(names.map((name) => readText(data, `raw/${name}.txt.gz`)));
}
