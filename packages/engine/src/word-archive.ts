import { Numbering, type Affix, type Candidate, type ScoredWord, type Source, type Stem } from '@lahja/core';

const PAGE_BITS = 12;
const PAGE_ROWS = 1 << PAGE_BITS;
const SOURCES: Source[] = ['lexicon', 'respelled', 'guess'];

/** A row's prefix, stem, suffix and packed fields. A candidate that these can't spell stands whole in the first cell. */
const CELLS = 4;
const WHOLE = -1;
/** A row's cost and probability. */
const NUMBERS = 2;

/** The packed fields: the stem's start and end, the source, whether it is borrowed, and the dialect. */
const OFFSET_BITS = 7;
const OFFSET_MASK = (1 << OFFSET_BITS) - 1;
const SOURCE_SHIFT = 2 * OFFSET_BITS;
const BORROWED = 4 << SOURCE_SHIFT;
const DIALECT_SHIFT = SOURCE_SHIFT + 3;

interface Page {
  readonly cells: (Affix | Stem | Candidate | number)[];
  readonly numbers: Float64Array;
}

/**
 * Keeps words' scored candidates as rows of a few large arrays, which point at the lexicons' own affixes and stems. As
 * objects they would take five times the memory, and the garbage collector would copy each one twice.
 */
export class WordArchive {
  /** The rows in use. Each word takes one for its count, and one for each candidate. */
  size = 0;
  private readonly pages: Page[] = [];
  private readonly dialects = new Numbering();

  /** Returns the word's place. */
  add({ letters, candidates, probabilities }: ScoredWord): number {
    const place = this.size;
    this.nextPage().numbers[(this.size++ % PAGE_ROWS) * NUMBERS] = candidates.length;
    for (let at = 0; at < candidates.length; at++) {
      const candidate = candidates[at];
      const { cells, numbers } = this.nextPage();
      const row = this.size++ % PAGE_ROWS;
      const isPlain = candidate.parts === undefined && candidate.letters === letters && letters.length <= OFFSET_MASK;
      cells[row * CELLS] = isPlain ? candidate.prefix : candidate;
      cells[row * CELLS + 1] = candidate.stem;
      cells[row * CELLS + 2] = candidate.suffix;
      cells[row * CELLS + 3] = isPlain ? this.pack(candidate) : WHOLE;
      numbers[row * NUMBERS] = candidate.cost;
      numbers[row * NUMBERS + 1] = probabilities[at];
    }
    return place;
  }

  /** Forgets every word. The pages stay, to be filled again. */
  clear(): void {
    this.size = 0;
  }

  /** The word at a place, given its letters. */
  get(place: number, letters: string): ScoredWord {
    const count = this.pages[place >> PAGE_BITS].numbers[(place++ % PAGE_ROWS) * NUMBERS] | 0;
    const candidates = new Array<Candidate>(count);
    const probabilities = new Array<number>(count);
    for (let at = 0; at < count; at++, place++) {
      const page = this.pages[place >> PAGE_BITS];
      candidates[at] = this.unpack(page, place % PAGE_ROWS, letters);
      probabilities[at] = page.numbers[(place % PAGE_ROWS) * NUMBERS + 1];
    }
    return { letters, candidates, probabilities };
  }

  private nextPage(): Page {
    if (this.size >> PAGE_BITS === this.pages.length) {
      this.pages.push({ cells: new Array(PAGE_ROWS * CELLS), numbers: new Float64Array(PAGE_ROWS * NUMBERS) });
    }
    return this.pages[this.size >> PAGE_BITS];
  }

  private pack({ stemStart, stemEnd, source, borrowed, dialect }: Candidate): number {
    const origin = (SOURCES.indexOf(source) << SOURCE_SHIFT) | (borrowed ? BORROWED : 0);
    return stemStart | (stemEnd << OFFSET_BITS) | origin | (this.dialects.of(dialect) << DIALECT_SHIFT);
  }

  private unpack({ cells, numbers }: Page, row: number, letters: string): Candidate {
    const packed = cells[row * CELLS + 3] as number;
    if (packed === WHOLE) return cells[row * CELLS] as Candidate;
    return {
      prefix: cells[row * CELLS] as Affix,
      stem: cells[row * CELLS + 1] as Stem,
      suffix: cells[row * CELLS + 2] as Affix,
      letters,
      stemStart: packed & OFFSET_MASK,
      stemEnd: (packed >> OFFSET_BITS) & OFFSET_MASK,
      cost: numbers[row * NUMBERS],
      source: SOURCES[(packed >> SOURCE_SHIFT) & 3],
      dialect: this.dialects.names[packed >> DIALECT_SHIFT],
      borrowed: (packed & BORROWED) !== 0,
      parts: undefined,
      analysis: undefined,
    };
  }
}
