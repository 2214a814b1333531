import { Cache } from '../cache';
import { cleanWord } from '../clean';
import type { Analyzer } from '../interfaces';
import type { Lexeme } from '../lexicon/entries';
import { defers, type Lexicon } from '../lexicon/lexicon';
import { realize } from '../realize';
import { stripMarks } from '../script';
import { isTwin, type Candidate } from './candidate';
import { Findings, SAME_COST } from './findings';
import { hasArticle, nameCandidate } from './guesser';
import type { Layer } from './layer';
import { layersOf, type Layers } from './layers';
import { hasRun, shortenings } from './lengthening';
import { isInvoked, likeliest, mayHaveParticle, splitParticle, splitWords } from './run-on';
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
  private readonly lexicons: readonly Lexicon[];
  private made: Layers | undefined;
  /** The last of the ranked layers that respells in full: packs induced from a corpus rely on their base's habits. */
  private readonly full: number;
  /** The packs built from corpora, which may have no vowels. */
  private readonly induced: string[];
  private readonly backoff: boolean;
  private readonly hides: AnalyzerOptions['hides'];

  /** Takes a pack's lexicon, then those of its bases, nearest first. */
  constructor(lexicons: readonly Lexicon[], { backoff = true, hides }: AnalyzerOptions = {}) {
    this.dialect = lexicons[0].name;
    this.lexicons = lexicons;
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
    const standard = this.match(letters, SAME_COST, this.layers.all.slice(-1)).filter(agrees);
    return standard.length > 0 ? standard : found;
  }

  knows(word: string): boolean {
    const { letters } = cleanWord(word);
    const plain = hasRun(letters, 3) ? shortenings(letters, 3)[0] : letters;
    return this.match(plain, BASE_BUDGET, this.layers.all.slice(0, 1)).length > 0;
  }

  /** Made at first use, since a program that loads every dialect may never meet this one. */
  private get layers(): Layers {
    return (this.made ??= layersOf(this.lexicons));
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
      // A split is no reason not to guess: many loans can be cut into known words, as الموزاريلا can.
      const guesses = lowestCost(found) >= DOUBTFUL ? this.guess(plain) : [];
      found.push(...splitWords(plain, this.matchPart), ...guesses);
    } else if (mayHaveParticle(plain) && !found.some(needsNoSplit)) found.push(...splitParticle(plain, this.matchPart));
    const named = found.some((it) => it.cost < DOUBTFUL && isNamed(it));
    if (!named && (found.length === 0 || !hasArticle(plain))) found.push(nameCandidate(plain, this.dialect));
    return found;
  }

  /** The readings of one of several words typed together. Short ones recur, and a word's splits share the others. */
  private readonly shortParts = new Cache(4000, (part) => likeliest(this.match(part, LENGTHENED_COST)));
  private readonly longParts = new Cache(16, (part) => likeliest(this.match(part, LENGTHENED_COST)));
  private readonly matchPart = (part: string): Candidate[] =>
    (part.length <= 3 ? this.shortParts : this.longParts).get(part);

  private guess(letters: string): Candidate[] {
    for (const layer of this.layers.all) {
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

  private match(letters: string, budget: number, layers: readonly Layer[] = this.layers.ranked): Candidate[] {
    const found = new Findings(this.hides);
    for (let at = 0; at < layers.length; at++) {
      layers[at].match(letters, at <= this.full ? budget : Math.min(budget, BASE_BUDGET), found);
      found.endLayer();
    }
    return found.candidates;
  }
}

/** Whether a reading is a written lexeme as typed, or has a particle as its clitic, as attached مـا is in some grammars. */
function needsNoSplit({ cost, stem, prefix }: Candidate): boolean {
  return (
    (cost < LENGTHENED_COST && stem.lexeme.written) || (prefix.morphs.length > 0 && prefix.morphs[0].form.endsWith(' '))
  );
}

/** Whether a reading leaves no need to guess that the word is a name: it is one, a formula that ends in one, or long. */
function isNamed({ stem, letters, stemStart, stemEnd, parts }: Candidate): boolean {
  if (parts !== undefined) return isInvoked(parts[parts.length - 1]);
  if (letters.length >= TOO_LONG_FOR_CHANCE && stemEnd - stemStart >= 3) return true;
  return stem.lexeme.pos === 'noun_prop' && stemStart === 0;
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
