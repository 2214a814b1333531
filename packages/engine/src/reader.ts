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
import type { TextOptions } from './results';

/** How many distinct words keep their scored candidates, in each dialect. */
const CACHED_WORDS = 30_000;

/** A dialect with less than this share of the likeliest one's probability is asked only about doubtful words. */
const LEAST_PLAUSIBLE = 0.2;

/** What a dialect's weight is multiplied by for a word that it only guesses at. */
const DOUBT = 0.002;
const LEAST_WEIGHT = 0.01;

/** Dialects by their weight for a text, likeliest first. */
type Mixture = [dialect: string, weight: number][];

/** Runs text through the tokenizer, the analyzers and the tagger, working once for each distinct word. */
export class Reader {
  private readonly tagger: Tagger;
  private readonly identifier: DialectIdentifier | undefined;
  private readonly words = new Map<string, Cache<ScoredWord>>();
  private readonly others: Cache<ScoredWord>;

  /** With several analyzers, each text is read in a mixture of their dialects. */
  constructor(analyzers: readonly Analyzer[], tagger: Tagger, identifier?: DialectIdentifier) {
    this.tagger = tagger;
    this.identifier = identifier;
    for (const analyzer of analyzers) {
      const score = (word: string): ScoredWord =>
        tagger.score(cleanWord(word).letters, analyzer.candidates(word), analyzer.dialect);
      this.words.set(analyzer.dialect, new Cache(CACHED_WORDS, score));
    }
    this.others = new Cache(1000, (name) => tagger.score(name, [], analyzers[0].dialect));
  }

  /** Reads a text. Without `inContext`, candidates are ranked for each word alone. */
  read(text: string, { pretokenized }: TextOptions, inContext = true): Reading {
    const raw = tokenize(text, { pretokenized });
    const spans = splitSentences(text, raw, { pretokenized });
    const whole = this.mixtureOf(raw);
    const tokens: ReadToken[] = [];
    const sentences = spans.map(({ start, end, first, last }) => {
      const sentence = spans.length === 1 ? raw : raw.slice(first, last);
      const mixture = spans.length === 1 ? whole : this.mixtureOf(sentence, whole);
      const words = sentence.map((token) => this.score(token, mixture));
      const ranked = inContext ? this.tagger.rank(words, mixture[0][0]) : undefined;
      for (let at = 0; at < words.length; at++) {
        const probabilities = ranked?.[at] ?? words[at].probabilities;
        tokens.push({ token: sentence[at], word: words[at], probabilities, best: indexOfLargest(probabilities) });
      }
      return { start, end, first, last, dialect: mixture[0][0] };
    });
    return { text, dialect: whole[0][0], tokens, sentences };
  }

  /** The probability of each dialect that this reader has, likeliest first. A sentence's is averaged with its text's. */
  mixtureOf(tokens: readonly RawToken[], text?: Mixture): Mixture {
    const dialects = [...this.words.keys()];
    if (dialects.length === 1) return [[dialects[0], 1]];
    const words = tokens.filter((token) => token.kind === 'word').map((token) => cleanWord(token.text).letters);
    const probabilities = this.identifier?.probabilities(words);
    const weights = dialects.map((dialect) => Math.max(probabilities?.[dialect] ?? 0, 1e-9));
    const sum = weights.reduce((a, b) => a + b);
    return dialects
      .map((dialect, at): Mixture[0] => {
        const own = weights[at] / sum;
        return [dialect, text === undefined ? own : 0.7 * own + 0.3 * text.find(([name]) => name === dialect)![1]];
      })
      .sort(([, a], [, b]) => b - a);
  }

  private score(token: RawToken, mixture: Mixture): ScoredWord {
    if (token.kind !== 'word') return this.others.get(contextName(token));
    const first = this.words.get(mixture[0][0])!.get(token.text);
    let doubtful = isDoubtful(first.candidates[0]);
    if (mixture.length === 1 || (!doubtful && mixture[1][1] < mixture[0][1] * LEAST_PLAUSIBLE)) return first;

    const words: ScoredWord[] = [];
    const weights: number[] = [];
    for (const [dialect, weight] of mixture) {
      if (!doubtful && weight < mixture[0][1] * LEAST_PLAUSIBLE) break;
      const word = this.words.get(dialect)!.get(token.text);
      const unsure = isDoubtful(word.candidates[0]);
      doubtful &&= unsure;
      words.push(word);
      weights.push(Math.max(weight, LEAST_WEIGHT) * (unsure ? DOUBT : Math.exp(-word.candidates[0].cost)));
    }
    return this.tagger.pool(words, weights);
  }
}

function indexOfLargest(values: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}
