import { PARTS_OF_SPEECH } from '../features';
import { hashText } from '../hash';
import { varied, type Candidate } from './candidate';

/** Letters that never join the next one, so that a missing space after them hardly shows. */
const OPEN_ENDED = 'اأإآدذرزوؤءةى';
const SPLIT_COST = 0.8;
/** Two content words typed together are rarer than a particle that leans on the next word. */
const CONTENT_COST = 1.2;
const READINGS_A_PART = 6;
const LONGEST = 20;
const FUNCTION_WORDS = new Set(
  Object.keys(PARTS_OF_SPEECH)
    .filter((pos) => /^(part|prep|conj)/.test(pos))
    .map((pos) => hashText(pos)),
);

/** Gives the `likeliest` readings of some letters. */
type Match = (letters: string) => Candidate[];

/** Reads a word as two or three known words typed together: ياعم, ماشاءالله. */
export function splitWords(letters: string, match: Match): Candidate[] {
  if (letters.length > LONGEST) return [];
  const pairs = splitsOf(letters, match, (rest) => match(rest).map((last) => [last]));
  if (pairs.some(([first]) => isFunctionWord(first))) return pairs.map(joined);
  return [...pairs, ...splitsOf(letters, match, (rest) => splitsOf(rest, match, lastWords(match)), true)].map(joined);
}

export function mayHaveParticle(letters: string): boolean {
  return letters.length >= 4 && letters[1] === 'ا';
}

/** Reads a word as a two-letter particle and a known word: يازين, لايمكن. */
export function splitParticle(letters: string, match: Match): Candidate[] {
  const particle = match(letters.slice(0, 2)).find((it) => /^part_(voc|neg)/.test(it.stem.lexeme.pos));
  return particle === undefined ? [] : match(letters.slice(2)).map((rest) => joined([particle, rest]));
}

function lastWords(match: Match): (rest: string) => Candidate[][] {
  return (rest) =>
    match(rest)
      .slice(0, 1)
      .map((last) => [last]);
}

function splitsOf(
  letters: string,
  match: Match,
  readRest: (rest: string) => Candidate[][],
  leaning = false,
): Candidate[][] {
  const splits: Candidate[][] = [];
  for (let cut = 2; cut <= letters.length - 2; cut++) {
    const openEnded = OPEN_ENDED.includes(letters[cut - 1]);
    const invoking = !leaning && cut >= 3 && letters.startsWith('الل', cut);
    if (!openEnded && !invoking && cut > 3) continue;
    const firsts = match(letters.slice(0, cut)).filter(
      (first) => isFunctionWord(first) || invoking || (openEnded && !leaning && cut >= 3 && letters.length - cut >= 3),
    );
    if (firsts.length === 0) continue;
    const rests = readRest(letters.slice(cut));
    for (const first of firsts.slice(0, 2)) for (const rest of rests) splits.push([first, ...rest]);
  }
  return splits;
}

function isFunctionWord({ stem: { lexeme }, stemStart, stemEnd }: Candidate): boolean {
  return stemEnd - stemStart > 1 && FUNCTION_WORDS.has(lexeme.posHash);
}

/** Whether a word is a name with the article built in, as الله is, which formulas run into: الحمدلله, عبدالله. */
export function isInvoked({ stem: { lexeme } }: Candidate): boolean {
  return lexeme.pos === 'noun_prop' && lexeme.written && lexeme.key.startsWith('الل');
}

/** One reading for each of the first few lexemes, the plainest first. */
export function likeliest(candidates: readonly Candidate[]): Candidate[] {
  const readings: Candidate[] = [];
  for (const candidate of candidates) {
    const { lexeme } = candidate.stem;
    if (lexeme.pos === 'abbrev' || readings.some((other) => other.stem.lexeme === lexeme)) continue;
    const own = oddness(candidate);
    let at = readings.length;
    for (; at > 0 && oddness(readings[at - 1]) > own; at--) readings[at] = readings[at - 1];
    readings[at] = candidate;
  }
  return readings.slice(0, READINGS_A_PART);
}

function oddness(it: Candidate): number {
  return it.cost + it.stemStart - Number(it.stem.lexeme.written) - Number(isFunctionWord(it) || isInvoked(it));
}

function joined(parts: Candidate[]): Candidate {
  const main = parts.find((part) => !isFunctionWord(part)) ?? parts[parts.length - 1];
  const cost = parts.reduce(
    (sum, part) => sum + part.cost,
    SPLIT_COST + (isFunctionWord(parts[0]) || isInvoked(parts[parts.length - 1]) ? 0 : CONTENT_COST),
  );
  return varied(main, cost, 'respelled', parts);
}
