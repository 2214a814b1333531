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

/** How many distinct words keep their scored candidates. */
const CACHED_WORDS = 24_000;

/** From this cost on, the likeliest dialect's reading of a word is weak enough to ask the others about it. */
const WEAK = 0.5;

/** What a dialect's weight is multiplied by for a word that it only guesses at, and for each unit of respelling. */
const DOUBT = 0.002;
const RESPELLING = 2;
const LEAST_WEIGHT = 0.01;

/** Dialects by their weight for a text, likeliest first. */
type Mixture = [dialect: string, weight: number][];

/** What is known of a word: its plain letters, and for each dialect that was asked, whether it has the word, and its scores. */
interface Entry {
  letters: string;
  known: (boolean | undefined)[];
  scored: (ScoredWord | undefined)[];
}

/** Runs text through the tokenizer, the analyzers and the tagger, working once for each distinct word. */
export class Reader {
  private readonly tagger: Tagger;
  private readonly identifier: DialectIdentifier | undefined;
  private readonly analyzers: readonly Analyzer[];
  private readonly dialects: string[];
  private readonly exhaustive: boolean;
  private readonly words: Cache<Entry>;
  private readonly others: Cache<ScoredWord>;

  /**
   * With several analyzers, a sentence is read in its likeliest dialect, and each word that is weak there, in the
   * others that know it too. Dialects share most words, so a sentence that is hard to place reads much the same in any.
   * An `exhaustive` reader keeps the unlikely candidates too, and so remembers fewer words.
   */
  constructor(analyzers: readonly Analyzer[], tagger: Tagger, identifier?: DialectIdentifier, exhaustive = false) {
    this.exhaustive = exhaustive;
    this.tagger = tagger;
    this.identifier = identifier;
    this.analyzers = analyzers;
    this.dialects = analyzers.map((analyzer) => analyzer.dialect);
    const newEntry = (word: string): Entry => ({
      letters: cleanWord(word).letters,
      known: [],
      scored: analyzers.map(() => undefined),
    });
    this.words = new Cache(exhaustive ? CACHED_WORDS / 2 : CACHED_WORDS, newEntry, true);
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
    const { dialects } = this;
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
    const entry = this.words.get(token.text);
    const first = this.scoreIn(this.dialects.indexOf(mixture[0][0]), token.text, entry);
    if (mixture.length === 1 || !isWeak(first)) return first;

    const words = [first];
    const weights = [weightOf(first, mixture[0][1])];
    for (const [dialect, weight] of mixture.slice(1)) {
      const index = this.dialects.indexOf(dialect);
      if (!this.knows(index, token.text, entry)) continue;
      const word = this.scoreIn(index, token.text, entry);
      words.push(word);
      weights.push(weightOf(word, weight));
      if (!isWeak(word)) break;
    }
    return words.length === 1 ? first : this.tagger.pool(words, weights);
  }

  private scoreIn(index: number, word: string, entry: Entry): ScoredWord {
    const analyzer = this.analyzers[index];
    return (entry.scored[index] ??= this.tagger.score(
      entry.letters,
      analyzer.candidates(word),
      analyzer.dialect,
      this.exhaustive,
    ));
  }

  private knows(index: number, word: string, entry: Entry): boolean {
    return (entry.known[index] ??= this.analyzers[index].knows?.(word) ?? true);
  }
}

function isWeak({ candidates: [best] }: ScoredWord): boolean {
  return best.cost >= WEAK || best.source === 'guess';
}

function weightOf({ candidates: [best] }: ScoredWord, weight: number): number {
  return Math.max(weight, LEAST_WEIGHT) * (isDoubtful(best) ? DOUBT : Math.exp(-RESPELLING * best.cost));
}

function indexOfLargest(values: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}
