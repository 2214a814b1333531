import { detached, hashText, IntMap, withRoom, type Analyzer, type ScoredWord, type Tagger } from '@lahja/core';
import { WordArchive } from './word-archive';

/** Past either of these, the memory starts afresh. They come to about 100 MB. */
const MOST_WORDS = 150_000;
const MOST_ROWS = 1_200_000;

/** A word that a dialect has met this often keeps its objects, and so its finished analyses, while there is room. */
const FREQUENT = 4;
const MOST_FREQUENT = 20_000;

/** For each word and dialect: where its scores are, and a state. */
const SLOT_SIZE = 2;
/** The state's bits. The rest count the word's occurrences. */
const ASKED = 1;
const KNOWN = 2;
const OCCURRENCE = 4;

/** Analyzes and scores each distinct word once for each dialect, and remembers the result within a bound. */
export class WordMemory {
  private readonly analyzers: readonly Analyzer[];
  private readonly tagger: Tagger;
  private readonly exhaustive: boolean;
  private readonly mostWords: number;
  private numbers = new IntMap();
  /** Each word as it was typed, by its number. They count from one. */
  private words = [''];
  /** A positive place is one more than the archive's, and a negative one counts into `frequent` likewise. */
  private slots: Int32Array = new Int32Array(0);
  private readonly archive = new WordArchive();
  private frequent: ScoredWord[] = [];

  /** With `exhaustive`, the unlikely candidates are kept too. */
  constructor(analyzers: readonly Analyzer[], tagger: Tagger, exhaustive: boolean, mostWords = MOST_WORDS) {
    this.mostWords = mostWords;
    this.analyzers = analyzers;
    this.tagger = tagger;
    this.exhaustive = exhaustive;
  }

  /** Starts afresh if the memory is full. Numbers hold until this is next called. */
  makeRoom(): void {
    if (this.words.length <= this.mostWords && this.archive.size <= MOST_ROWS) return;
    this.numbers = new IntMap();
    this.words = [''];
    this.slots.fill(0);
    this.archive.clear();
    this.frequent = [];
  }

  /** A typed word's number. */
  numberOf(word: string): number {
    const hash = hashText(word);
    let number = this.numbers.get(hash);
    if (number !== 0 && this.words[number] === word) return number;
    this.numbers.set(hash, (number = this.words.push(detached(word)) - 1));
    this.slots = withRoom(this.slots, this.slotOf(number + 1, 0));
    return number;
  }

  /** A word's scored candidates in the dialect of one of the analyzers, given its number and its plain letters. */
  scored(number: number, dialect: number, plain: string): ScoredWord {
    const { slots, tagger } = this;
    const slot = this.slotOf(number, dialect);
    const place = slots[slot];
    if (place < 0) return this.frequent[-place - 1];
    const typed = this.words[number];
    const letters = plain === typed ? typed : plain;
    const analyzer = this.analyzers[dialect];
    const word =
      place > 0
        ? tagger.restore!(this.archive.get(place - 1, letters))
        : tagger.score(letters, analyzer.candidates(typed), analyzer.dialect, this.exhaustive);
    slots[slot + 1] = Math.min(slots[slot + 1] + OCCURRENCE, (FREQUENT * OCCURRENCE) | (slots[slot + 1] % OCCURRENCE));
    if (slots[slot + 1] >= FREQUENT * OCCURRENCE && this.frequent.length < MOST_FREQUENT) {
      slots[slot] = -this.frequent.push(word);
    } else if (place === 0 && tagger.restore !== undefined) slots[slot] = this.archive.add(word) + 1;
    return word;
  }

  /** Whether one of the analyzers reads a word with little respelling. */
  knows(number: number, dialect: number): boolean {
    const state = this.slotOf(number, dialect) + 1;
    if ((this.slots[state] & ASKED) === 0) {
      this.slots[state] |= (this.analyzers[dialect].knows?.(this.words[number]) ?? true) ? ASKED | KNOWN : ASKED;
    }
    return (this.slots[state] & KNOWN) !== 0;
  }

  private slotOf(number: number, dialect: number): number {
    return (number * this.analyzers.length + dialect) * SLOT_SIZE;
  }
}
