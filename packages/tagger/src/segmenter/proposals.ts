import type { Peeler } from './inventory';
import type { Split } from './split';
import type { Support } from './supports';

/** Corpora split function words by habit rather than by morphology: ل+ان, "because". */
const FUNCTION_WORD = /^(PART|PREP|PRON|ADV|CONJ)$/;
const ENDING = /^(NSUFF|CASE)$/;

/** The splits to choose among: each candidate's by the rules, then those by the corpus's affixes that make sense. */
export function proposalsOf(letters: string, supports: readonly Support[], peeler: Peeler): Split[] {
  const proposals = new Map<number, Split>();
  for (const { split } of supports) proposals.set(split.hash, split);
  const joins = new Set(supports.flatMap(({ split }) => boundariesOf(split)));
  const sensible = new Map<string, boolean>();
  for (const split of peeler.peel(letters)) {
    const kind =
      split.cuts + (split.segments[split.head + 1]?.tag ?? '') + FUNCTION_WORD.test(split.segments[split.head].tag);
    if (!sensible.has(kind)) sensible.set(kind, isSensible(split, letters, supports[0], joins));
    if (sensible.get(kind)) proposals.set(split.hash, split);
  }
  return [...proposals.values()];
}

/**
 * The stem of a known noun or verb is cut only where one of its analyses has a join, before an ending such as ة, or
 * before a last weak letter, which may as well go with the suffix: حبي+ت or حب+يت, "I loved".
 */
function isSensible(split: Split, letters: string, best: Support, joins: ReadonlySet<number>): boolean {
  const { segments, head } = split;
  const boundaries = boundariesOf(split);
  if (boundaries.every((offset) => joins.has(offset))) return true;
  if (segments[head].text.length < 2 && !FUNCTION_WORD.test(segments[head].tag)) return false;
  const { source } = best.candidate;
  if (source !== 'lexicon' || FUNCTION_WORD.test(best.split.segments[best.split.head].tag)) return true;
  const [start, end] = [0, ...boundariesOf(best.split), letters.length].slice(best.split.head);
  return boundaries.every(
    (offset, at) =>
      joins.has(offset) ||
      offset <= start ||
      offset >= end ||
      (at >= head && (ENDING.test(segments[at + 1].tag) || /^[اوي]$/.test(letters.slice(offset, end)))),
  );
}

function boundariesOf({ segments }: Split): number[] {
  let offset = 0;
  return segments.slice(0, -1).map(({ text }) => (offset += text.length));
}
