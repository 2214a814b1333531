import type { Segment } from '@lahja/core';
import type { Peeler } from './inventory';
import { headOf, toSplit, type Split } from './split';
import type { Ruling } from './supports';

/** Corpora split function words by habit rather than by morphology: ل+ان, "because". */
const FUNCTION_WORDS = ['PART', 'PREP', 'PRON', 'ADV', 'CONJ'];
const ENDINGS = ['NSUFF', 'CASE'];
/** What a corpus may call a content word, beside what its analyses do. A common word with no affix may be called anything. */
const NOMINALS = ['NOUN', 'ADJ'];

/** The splits to choose among: each candidate's by the rules, then those by the corpus's affixes that make sense. */
export function proposalsOf(letters: string, rulings: readonly Ruling[], peeler: Peeler): Split[] {
  const proposals = [...new Set(rulings.map(({ split }) => split))];
  const joins = proposals.flatMap(({ segments }) => boundariesOf(segments));
  const tags = proposals.map(({ segments, head }) => segments[head].tag);
  const { source, stem } = rulings[0].candidate;
  const isBare = stem.lexeme.written && proposals[0].segments.length === 1;
  const isOpen = source === 'guess' || isBare || tags.some((tag) => FUNCTION_WORDS.includes(tag));
  for (const segments of peeler.peel(letters, isOpen ? undefined : [...tags, ...NOMINALS])) {
    if (!isSensible(segments, letters, rulings[0], joins)) continue;
    const split = toSplit(segments);
    if (!proposals.some(({ hash }) => hash === split.hash)) proposals.push(split);
  }
  return proposals;
}

/**
 * The stem of a known noun or verb is cut only where one of its analyses has a join, before an ending such as ة, or
 * before a last weak letter, which may as well go with the suffix: حبي+ت or حب+يت, "I loved".
 */
function isSensible(segments: readonly Segment[], letters: string, best: Ruling, joins: readonly number[]): boolean {
  const boundaries = boundariesOf(segments);
  if (boundaries.every((offset) => joins.includes(offset))) return true;
  const head = headOf(segments);
  if (segments[head].text.length < 2 && !FUNCTION_WORDS.includes(segments[head].tag)) return false;
  const { source } = best.candidate;
  if (source !== 'lexicon' || FUNCTION_WORDS.includes(best.split.segments[best.split.head].tag)) return true;
  const [start, end] = [0, ...boundariesOf(best.split.segments), letters.length].slice(best.split.head);
  return boundaries.every(
    (offset, at) =>
      joins.includes(offset) ||
      offset <= start ||
      offset >= end ||
      (at >= head &&
        (ENDINGS.includes(segments[at + 1].tag) || (end === offset + 1 && 'اوي'.includes(letters[offset])))),
  );
}

function boundariesOf(segments: readonly Segment[]): number[] {
  let offset = 0;
  return segments.slice(0, -1).map(({ text }) => (offset += text.length));
}
