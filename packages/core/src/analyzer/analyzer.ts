import { Cache } from '../cache';
import { cleanWord } from '../clean';
import type { Analyzer } from '../interfaces';
import type { Lexeme } from '../lexicon/entries';
import { defers, type Lexicon } from '../lexicon/lexicon';
import { realize } from '../realize';
import { stripMarks } from '../script';
import type { Candidate } from './candidate';
import { hasArticle, nameCandidate } from './guesser';
import { layerOf, type Layer, type Skip } from './layer';
import { hasRun, shortenings } from './lengthening';
import { isInvoked, splitParticle, splitWords } from './run-on';
import { contradicts } from './typed-marks';

/** Respellings up to this cost compete with a word's exact matches. */
const USUAL_BUDGET = 1.2;
/** A base's grammar is asked only about spellings up to this cost. */
const BASE_BUDGET = 0.7;
/** A word with no match is respelled up to this cost. */
const LAST_BUDGET = 3;
/** From this cost on, the best match is doubtful enough that other explanations are tried too. */
const DOUBTFUL = 1;
const LENGTHENED_COST = 0.3;
const DOUBLED_COST = 1;
/** A name of this many letters is hardly ever a well-formed word by chance. */
const TOO_LONG_FOR_CHANCE = 8;
/** Costs that differ by no more than a hamza or two count as the same. */
const SAME_COST = 0.25;

/** Whether a candidate is a guess, or needs so much respelling that it may well be wrong. */
export function isDoubtful({ source, cost }: Candidate): boolean {
  return source === 'guess' || cost >= DOUBTFUL;
}

export interface AnalyzerOptions {
  /** Whether to offer respellings of words that no rule spells, splits, guesses and names. True by default. */
  backoff?: boolean;
  /** Lexemes to treat as unknown, so that a tagger can learn what to do about words that the lexicon lacks. */
  hides?: (lexeme: Lexeme) => boolean;
}

/**
 * Analyzes words with a pack's lexicon, layered on those of its bases.
 *
 * @example
 * const analyzer = new LexiconAnalyzer([egy, msa]);
 * analyzer.candidates('عالبيت').map(realize);
 */
export class LexiconAnalyzer implements Analyzer {
  readonly dialect: string;
  private readonly layers: Layer[];
  /** The layers in the order that their readings count: those that defer to their bases come last. */
  private readonly ranked: Layer[];
  /** The last of those that respells in full: packs induced from a corpus rely on their base's habits. */
  private readonly full: number;
  /** The packs built from corpora, which may have no vowels. */
  private readonly induced: string[];
  private readonly backoff: boolean;
  private readonly hides: AnalyzerOptions['hides'];

  /** Takes a pack's lexicon, then those of its bases, nearest first. */
  constructor(lexicons: readonly Lexicon[], { backoff = true, hides }: AnalyzerOptions = {}) {
    this.dialect = lexicons[0].name;
    this.layers = lexicons.map((lexicon, at) => {
      const lenders = lexicons.slice(0, at).filter(({ meta }) => meta.layering?.lends);
      return layerOf(lexicon, [...lenders, ...lexicons.slice(at + 1)]);
    });
    this.ranked = [...this.layers].sort((a, b) => Number(defers(a.lexicon)) - Number(defers(b.lexicon)));
    this.full =
      Math.max(
        lexicons.findIndex(({ meta }) => meta.layering === undefined),
        0,
      ) + lexicons.filter(defers).length;
    const written = lexicons.filter(({ meta }) => meta.stemming !== undefined).map(({ name }) => name);
    this.induced = lexicons.map(({ name }) => name).filter((name) => !written.includes(name));
    this.backoff = backoff;
    this.hides = hides;
  }

  candidates(word: string): Candidate[] {
    const { letters, marks } = cleanWord(word);
    if (!this.backoff) return this.match(letters, 0);
    if (letters === '') return [nameCandidate(word, this.dialect)];
    const found = this.explain(letters);
    if (marks === undefined) return found;
    const isUnvowelled = ({ dialect, stem }: Candidate): boolean =>
      this.induced.includes(dialect) && stripMarks(stem.form) === stem.form;
    const agrees = (it: Candidate): boolean => isUnvowelled(it) || !contradicts(letters, marks, realize(it).diac);
    const agreeing = found.filter(agrees);
    if (agreeing.some((candidate) => candidate.source !== 'guess')) return agreeing;
    // A dialect's lexeme hides the standard one that it stands in for, whose vowels may be the ones typed.
    const standard = this.layers[this.layers.length - 1]
      .match(letters, SAME_COST)
      .filter((it) => this.hides?.(it.stem.lexeme) !== true && agrees(it));
    return standard.length > 0 ? standard : found;
  }

  knows(word: string): boolean {
    const { letters } = cleanWord(word);
    const plain = hasRun(letters, 3) ? shortenings(letters, 3)[0] : letters;
    return this.layers[0].match(plain, BASE_BUDGET).length > 0;
  }

  private explain(letters: string): Candidate[] {
    const lengthened = hasRun(letters, 3);
    const spellings = lengthened ? shortenings(letters, 3) : [letters];
    const found = this.match(letters, USUAL_BUDGET);
    if (lengthened) found.push(...this.matchAll(spellings, USUAL_BUDGET, LENGTHENED_COST));
    const plain = spellings[0];
    if (lowestCost(found) >= DOUBTFUL) {
      if (hasRun(plain, 2)) found.push(...this.matchAll(shortenings(plain, 2), USUAL_BUDGET, DOUBLED_COST));
      const unknown = found.length === 0;
      if (unknown) found.push(...this.matchAll([plain], LAST_BUDGET, lengthened ? LENGTHENED_COST : 0));
      found.push(...splitWords(plain, this.matchPart));
      if (lowestCost(found) >= DOUBTFUL) found.push(...this.guess(plain));
    } else if (!found.some((it) => it.cost < LENGTHENED_COST && it.stem.lexeme.written)) {
      // Attached مـا is a clitic in some grammars, and then needs no split.
      if (!found.some((it) => it.prefix.morphs[0]?.form.endsWith(' ')))
        found.push(...splitParticle(plain, this.matchPart));
    }
    const named = found.some((it) => it.cost < DOUBTFUL && isNamed(it));
    if (!named && (found.length === 0 || !hasArticle(plain))) found.push(nameCandidate(plain, this.dialect));
    return found;
  }

  private readonly shortParts = new Cache(1000, (part) => this.match(part, LENGTHENED_COST));

  /** The candidates of one of several words typed together. The short ones recur. */
  private readonly matchPart = (part: string): Candidate[] =>
    part.length <= 3 ? this.shortParts.get(part) : this.match(part, LENGTHENED_COST);

  private guess(letters: string): Candidate[] {
    for (const layer of this.layers) {
      const guesses = layer.guess(letters);
      if (guesses.length > 0) return guesses;
    }
    return [];
  }

  private matchAll(spellings: string[], budget: number, cost: number): Candidate[] {
    const found = spellings.flatMap((spelling) => this.match(spelling, budget));
    for (const candidate of found) {
      candidate.cost += cost;
      if (cost > 0) candidate.source = 'respelled';
    }
    return cheapest(found);
  }

  private match(letters: string, budget: number): Candidate[] {
    const found: Candidate[] = [];
    for (const [at, layer] of this.ranked.entries()) {
      const skip: Skip = (lexeme, start, cost) => this.hides?.(lexeme) === true || isRead(found, lexeme, start, cost);
      const own = layer.match(
        letters,
        at <= this.full ? budget : Math.min(budget, BASE_BUDGET),
        found.length > 0 || this.hides ? skip : undefined,
      );
      const nearer = found.length;
      for (const candidate of own) if (!isRedundant(candidate, found, nearer)) found.push(candidate);
    }
    return found;
  }
}

/** Whether a reading leaves no need to guess that the word is a name: it is one, a formula that ends in one, or long. */
function isNamed({ stem, letters, stemStart, stemEnd, parts }: Candidate): boolean {
  if (parts !== undefined) return isInvoked(parts[parts.length - 1]);
  if (letters.length >= TOO_LONG_FOR_CHANCE && stemEnd - stemStart >= 3) return true;
  return stem.lexeme.pos === 'noun_prop' && stemStart === 0;
}

function standsFor(own: Lexeme, lexeme: Lexeme): boolean {
  return own.replaces === lexeme.replaces || own.replaces === lexeme.hash;
}

/** Whether a nearer layer's grammar reads a lexeme in the same place, so that a base's reading of it adds nothing. */
function isRead(found: Candidate[], lexeme: Lexeme, stemStart: number, cost: number): boolean {
  for (let at = 0; at < found.length; at++) {
    const other = found[at];
    if (other.stemStart === stemStart && other.cost <= cost + SAME_COST && standsFor(other.stem.lexeme, lexeme))
      return true;
  }
  return false;
}

/** Whether the pack has its own version of a borrowed lexeme, with its own vowels, or the same reading was found already. */
function isRedundant(candidate: Candidate, found: Candidate[], nearer: number): boolean {
  const { lexeme } = candidate.stem;
  for (let at = 0; at < found.length; at++) {
    const other = found[at];
    if (other.stemStart !== candidate.stemStart || !standsFor(other.stem.lexeme, lexeme)) continue;
    if (at < nearer && other.cost <= candidate.cost + SAME_COST) return true;
    if (isTwin(candidate, other)) {
      if (candidate.cost < other.cost) found[at] = candidate;
      return true;
    }
    const replaced = candidate.borrowed && other.stem.lexeme !== lexeme && other.cost <= candidate.cost + SAME_COST;
    if (replaced && other.suffix.keyHash === candidate.suffix.keyHash) return true;
  }
  return false;
}

function isTwin(a: Candidate, b: Candidate): boolean {
  return (
    a.stem.lexeme === b.stem.lexeme &&
    a.stem.form === b.stem.form &&
    a.stem.hash === b.stem.hash &&
    a.prefix.hash === b.prefix.hash &&
    a.suffix.hash === b.suffix.hash
  );
}

function lowestCost(candidates: Candidate[]): number {
  let lowest = Infinity;
  for (const { cost } of candidates) lowest = Math.min(lowest, cost);
  return lowest;
}

/** Drops the candidates that cost much more than the best, and the costlier of twins. */
function cheapest(candidates: Candidate[]): Candidate[] {
  const limit = lowestCost(candidates) + BASE_BUDGET;
  return candidates
    .sort((a, b) => a.cost - b.cost)
    .filter((it, at) => it.cost <= limit && candidates.findIndex((other) => isTwin(it, other)) === at);
}
