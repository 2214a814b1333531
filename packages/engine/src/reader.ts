import {
  Cache,
  cleanWord,
  contextName,
  isDoubtful,
  splitSentences,
  tokenize,
  type Analyzer,
  type DialectIdentifier,
  type RawToken,
  type ScoredWord,
  type Reading,
  type ReadToken,
  type Tagger,
} from '@lahja/core';
import { descending } from '@lahja/tagger';
import type { TextOptions } from './results';
import { WordMemory } from './word-memory';

/** From this cost on, the likeliest dialect's reading of a word is weak enough to ask the others about it. */
const WEAK = 0.5;

/** How many further dialects are asked about a weak word. Asking all scores no better. */
const MOST_OTHERS = 2;

/** What a dialect's weight is multiplied by for a word that it only guesses at, and for each unit of respelling. */
const DOUBT = 0.002;
const RESPELLING = 2;
const LEAST_WEIGHT = 0.01;

/** How much a text's dialects count in each of its sentences. */
const TEXT_SHARE = 0.3;

/** Dialects by their weight for a text, likeliest first. */
type Mixture = { dialect: string; index: number; weight: number }[];

/** Runs text through the tokenizer, the analyzers and the tagger. */
export class Reader {
  private readonly tagger: Tagger;
  private readonly identifier: DialectIdentifier | undefined;
  private readonly dialects: string[];
  private readonly words: WordMemory;
  private readonly others: Cache<ScoredWord>;

  /**
   * With several analyzers, a sentence is read in its likeliest dialect, and each word that is weak there, in the
   * next likeliest that know it too. Dialects share most words, so a sentence that is hard to place reads much the
   * same in any. An `exhaustive` reader keeps the unlikely candidates too.
   */
  constructor(analyzers: readonly Analyzer[], tagger: Tagger, identifier?: DialectIdentifier, exhaustive = false) {
    this.tagger = tagger;
    this.identifier = identifier;
    this.dialects = analyzers.map((analyzer) => analyzer.dialect);
    this.words = new WordMemory(analyzers, tagger, exhaustive);
    this.others = new Cache(1000, (name) => tagger.score(name, [], analyzers[0].dialect));
  }

  /** Reads a text. Without `inContext`, candidates are ranked for each word alone. */
  read(text: string, options: TextOptions, inContext = true): Reading {
    const raw = tokenize(text, options);
    const spans = splitSentences(text, raw, options);
    const letters = raw.map(lettersOf);
    const whole = this.weigh(letters);
    const tokens = new Array<ReadToken>(raw.length);
    const sentences = spans.map(({ start, end, first, last }) => {
      const mixture = spans.length === 1 ? whole : this.weigh(letters.slice(first, last), whole);
      const { dialect } = mixture[0];
      const words = this.score(raw.slice(first, last), letters.slice(first, last), mixture);
      const ranked = inContext ? this.tagger.rank(words, dialect) : undefined;
      for (let at = first; at < last; at++) {
        const word = words[at - first];
        const probabilities = ranked?.[at - first] ?? word.probabilities;
        tokens[at] = { token: raw[at], word, probabilities, best: indexOfLargest(probabilities) };
      }
      return { start, end, first, last, dialect };
    });
    return { text, dialect: whole[0].dialect, tokens, sentences };
  }

  /** The probability of each dialect that this reader has, likeliest first. */
  mixtureOf(tokens: readonly RawToken[]): Mixture {
    return this.weigh(tokens.map(lettersOf));
  }

  /** A sentence's mixture is averaged with its text's. */
  private weigh(letters: readonly (string | undefined)[], text?: Mixture): Mixture {
    const mixture = this.dialects.map((dialect, index) => ({ dialect, index, weight: 1 }));
    if (mixture.length === 1) return mixture;
    const probabilities = this.identifier?.probabilities(letters.filter((it) => it !== undefined));
    let sum = 0;
    for (const share of mixture) sum += share.weight = Math.max(probabilities?.[share.dialect] ?? 0, 1e-9);
    for (const share of mixture) share.weight /= sum;
    for (const { index, weight } of text ?? []) mixture[index].weight += TEXT_SHARE * (weight - mixture[index].weight);
    return descending(mixture.map(({ weight }) => weight)).map((index) => mixture[index]);
  }

  /** Each step has a loop of its own, in which the processor can wait for several words' memory at once. */
  private score(tokens: readonly RawToken[], letters: readonly (string | undefined)[], mixture: Mixture): ScoredWord[] {
    const memory = this.words;
    const numbers = new Array<number>(tokens.length);
    const words = new Array<ScoredWord>(tokens.length);
    memory.makeRoom();
    for (let at = 0; at < tokens.length; at++)
      numbers[at] = letters[at] === undefined ? 0 : memory.numberOf(tokens[at].text);
    for (let at = 0; at < tokens.length; at++) {
      words[at] =
        numbers[at] === 0
          ? this.others.get(contextName(tokens[at]))
          : memory.scored(numbers[at], mixture[0].index, letters[at]!);
    }
    for (let at = 0; at < tokens.length && mixture.length > 1; at++) {
      if (numbers[at] !== 0 && isWeak(words[at])) words[at] = this.pooled(numbers[at], words[at], mixture);
    }
    return words;
  }

  /** A word's reading in the likeliest dialect, pooled with those of the others that know it, up to the first good one. */
  private pooled(number: number, first: ScoredWord, mixture: Mixture): ScoredWord {
    const words = [first];
    const weights = [weightOf(first, mixture[0].weight)];
    for (const { index, weight } of mixture.slice(1, 1 + MOST_OTHERS)) {
      if (!this.words.knows(number, index)) continue;
      const word = this.words.scored(number, index, first.letters);
      words.push(word);
      weights.push(weightOf(word, weight));
      if (!isWeak(word)) break;
    }
    return words.length === 1 ? first : this.tagger.pool(words, weights);
  }
}

/** A word's plain letters. Undefined for any other token. */
function lettersOf({ kind, text }: RawToken): string | undefined {
  return kind === 'word' ? cleanWord(text).letters : undefined;
}

function isWeak({ candidates }: ScoredWord): boolean {
  return candidates[0].cost >= WEAK || candidates[0].source === 'guess';
}

function weightOf({ candidates: [best] }: ScoredWord, weight: number): number {
  return Math.max(weight, LEAST_WEIGHT) * (isDoubtful(best) ? DOUBT : Math.exp(-RESPELLING * best.cost));
}

function indexOfLargest(values: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}
