import { isDoubtful, type Analyzer, type Candidate, type Lexeme } from '@lahja/core';
import { normalized } from './probabilities';
import type { WeightSource } from './weights';
import { frequencyKeys, prefixKind, SHARE_FLOOR } from './frequency-keys';

const ITERATIONS = 6;

/**
 * A lexeme competes for a word mostly on the strength of its other forms. Otherwise any rare lexeme spelled like a
 * frequent word would take that word's count and keep it.
 */
const OWN_SHARE = 0.03;

/** How much less likely each unit of respelling makes a reading, as a logarithm. */
const RESPELLING = 4;

/** A guessed lexeme is kept if it occurs this often in a million words. */
const LEAST_GUESS = 1.5;

/** The prior count of a function word, whose few forms all count for it. */
const CLOSED_CLASS = 100;

/** Sums expected counts by key, in slots that stay the same from one iteration to the next. */
class Tally {
  readonly slots = new Map<number, number>();
  counts: number[] = [];
  next: number[] = [];

  slot(key: number): number {
    let slot = this.slots.get(key);
    if (slot === undefined) {
      this.slots.set(key, (slot = this.counts.push(0) - 1));
      this.next.push(0);
    }
    return slot;
  }

  turn(): void {
    this.counts = this.next;
    this.next = this.counts.map(() => 0);
  }
}

/** A word's readings: for each, its lexeme, prefix, kind of prefix, form and part of speech, as slots of the tally. */
interface Word {
  count: number;
  slots: Int32Array;
  priors: number[];
  /** The most occurrences in a million words that each reading's lexeme can claim. */
  ceilings: number[];
  fits: number[];
  shares: number[];
}

const SLOTS = 5;

export interface Frequencies {
  /** Entries for a dialect's weights, keyed by `frequencyKeys`. */
  entries: Map<number, number>;
  /** Each lexeme's occurrences in a million words. */
  lexemes: Map<Lexeme, number>;
}

/**
 * Learns how often each lexeme, prefix and inflected form occurs in raw text, by expectation-maximization over the
 * analyzer's candidates. `known` narrows the candidates of the words whose labels are known, and adds to their counts.
 * With the `standard` language's frequencies, a lexeme borrowed from it cannot be far commoner than it is there.
 */
export function learnFrequencies(
  wordCounts: Iterable<[string, number]>,
  analyzer: Analyzer,
  known: Iterable<[readonly Candidate[], number]> = [],
  standard?: WeightSource,
): Frequencies {
  const tally = new Tally();
  const lexemes = new Map<number, { lexeme: Lexeme; guessed: boolean }>();
  const kinds = new Map<number, number>();
  const toWord = (candidates: readonly Candidate[], count: number): Word => {
    const slots = new Int32Array(candidates.length * SLOTS);
    candidates.forEach((candidate, reading) => {
      const { lexeme, tag } = candidate.stem;
      const at = reading * SLOTS;
      slots[at] = tally.slot(frequencyKeys.lexeme(lexeme));
      slots[at + 1] = tally.slot(frequencyKeys.prefix(candidate));
      slots[at + 2] = tally.slot(prefixKind(lexeme, tag) ^ 1);
      slots[at + 3] = tally.slot(frequencyKeys.form(candidate));
      slots[at + 4] = tally.slot(lexeme.posHash);
      if (!lexemes.has(slots[at])) lexemes.set(slots[at], { lexeme, guessed: candidate.source === 'guess' });
      kinds.set(slots[at + 1], slots[at + 2]).set(slots[at + 3], slots[at + 4]);
    });
    const fits = candidates.map((it) => Math.exp(-RESPELLING * it.cost) * (it.parts === undefined ? 1 : 0.01));
    const priors = candidates.map(priorCount);
    const shares = normalized(
      candidates.map((it, at) => fits[at] * priors[at] * 0.2 ** it.prefix.morphs.length * 0.2 ** clitics(it)),
    );
    const ceilings = candidates.map((it) => ceilingOf(it, analyzer.dialect, standard));
    return { count, slots, priors, ceilings, fits, shares };
  };

  const words: Word[] = [];
  for (const [word, count] of wordCounts) {
    const candidates = analyzer.candidates(word);
    const sure = candidates.some((candidate) => !isDoubtful(candidate));
    words.push(toWord(sure ? candidates.filter((it) => it.source !== 'guess') : candidates, count));
  }
  for (const [candidates, count] of known) words.push(toWord(candidates, count));
  const perMillion = 1e6 / words.reduce((sum, word) => sum + word.count, 0);
  for (let iteration = 0; iteration <= ITERATIONS; iteration++) {
    for (const word of words) {
      if (iteration > 0) reestimate(word, tally.counts, perMillion);
      for (let at = 0; at < word.slots.length; at++)
        tally.next[word.slots[at]] += word.count * word.shares[Math.floor(at / SLOTS)];
    }
    tally.turn();
  }

  const result: Frequencies = { entries: new Map(), lexemes: new Map() };
  for (const [key, slot] of tally.slots) {
    const count = tally.counts[slot];
    const found = lexemes.get(slot);
    if (found !== undefined && count * perMillion >= (found.guessed ? LEAST_GUESS : 0.05)) {
      result.lexemes.set(found.lexeme, count * perMillion);
      result.entries.set(key, logFrequency(count * perMillion));
    } else if (kinds.has(slot) && count > 0.2) {
      result.entries.set(key, Math.max(0, SHARE_FLOOR + Math.log(count / tally.counts[kinds.get(slot)!])));
    }
  }
  return result;
}

/** How a model stores a lexeme's occurrences in a million words. */
export function logFrequency(perMillion: number): number {
  return Math.round(Math.log1p(perMillion * 5) * 8) / 8;
}

function clitics({ suffix }: Candidate): number {
  return Object.keys(suffix.features).filter((name) => name.startsWith('enc')).length;
}

/** The count that a lexeme has before any text is read. */
function priorCount({ source, stem: { lexeme }, stemStart, stemEnd }: Candidate): number {
  if (source === 'guess') return 0.3 ** (stemEnd - stemStart + 1);
  if (!lexeme.written) return lexeme.lemma.includes('\u0651') ? 0.3 : 0.5;
  return /^(noun|adj|verb$|abbrev|interj)/.test(lexeme.pos) ? 3 : CLOSED_CLASS;
}

function ceilingOf(
  { stem: { lexeme }, borrowed, dialect, source }: Candidate,
  own: string,
  standard?: WeightSource,
): number {
  if (standard === undefined || source === 'guess' || lexeme.written) return Infinity;
  const perMillion = Math.expm1(standard.get(frequencyKeys.standard(lexeme))) / 5;
  return borrowed || dialect !== own ? 3 + 10 * perMillion : 150 + 20 * perMillion;
}

function reestimate(
  { slots, priors, ceilings, fits, shares, count }: Word,
  counts: readonly number[],
  perMillion: number,
): void {
  const before = [...shares];
  const share = (part: number, whole: number): number => (counts[slots[part]] + 0.01) / (counts[slots[whole]] + 1);
  for (let reading = 0, at = 0; reading < shares.length; reading++, at += SLOTS) {
    let own = 0;
    for (let other = 0; other < before.length; other++) if (slots[other * SLOTS] === slots[at]) own += before[other];
    const vouched = Math.max(
      counts[slots[at]] - (priors[reading] === CLOSED_CLASS ? 0 : 1 - OWN_SHARE) * own * count,
      0,
    );
    const support = Math.min(vouched, ceilings[reading] / perMillion) + priors[reading];
    shares[reading] = support * share(at + 1, at + 2) * share(at + 3, at + 4) * fits[reading];
  }
  normalized(shares);
}
