import type { Candidate } from './analyzer/candidate';
import type { Features } from './features';
import { applyJoins } from './joins';
import { WORD_START } from './lexicon/affixes';
import { STEM_ENDING, type Morph } from './lexicon/tables';
import { isMark, toResultForm } from './script';
import type { Analysis, Segment } from './types';

type Word = Pick<Candidate, 'prefix' | 'stem' | 'suffix'>;

/** The tags of the imperfect's person prefixes, which belong to the stem as results give it: يحب. */
const PERSON_PREFIX = /^IV\d/;

/** A word's features: the stem's, overridden by the suffix's and then the prefix's. */
export function featuresOf({ prefix, stem, suffix }: Word): Features {
  return { ...stem.features, ...suffix.features, ...prefix.features };
}

/** A word's morphs, with the changes made where the stem meets its affixes. */
function morphsOf({ prefix, stem, suffix }: Word): Morph[] {
  const at = prefix.morphs.length;
  const morphs = [...prefix.morphs, stem, ...suffix.morphs];
  if (suffix.joins.length > 0) [morphs[at], morphs[at + 1]] = applyJoins(suffix.joins, stem, morphs[at + 1]);
  if (prefix.joins.length > 0) {
    const [left, right] = applyJoins(prefix.joins, at > 0 ? morphs[at - 1] : WORD_START, morphs[at]);
    morphs[at] = right;
    if (at > 0) morphs[at - 1] = left;
  }
  return morphs;
}

function lettersOf(form: string): string {
  let letters = '';
  for (let at = 0; at < form.length; at++) if (!isMark(form.charCodeAt(at))) letters += form[at];
  return letters;
}

/** A word's letters in conventional spelling. */
export function conventionalLetters(word: Word): string {
  return morphsOf(word).reduce((letters, morph) => letters + lettersOf(morph.form), '');
}

/** Builds the analysis that a candidate stands for. */
export function realize(candidate: Candidate): Analysis {
  if (candidate.parts !== undefined) return realizeParts(candidate, candidate.parts);
  const stemAt = candidate.prefix.morphs.length;
  const morphs = morphsOf(candidate);
  const segments: Segment[] = [];
  let diac = '';
  let coda = '';
  let stem = '';
  for (let at = 0; at < morphs.length; at++) {
    const { form, tag } = morphs[at];
    const letters = lettersOf(form);
    const completesStem = at > stemAt && tag === STEM_ENDING;
    diac += form;
    coda += letters;
    if (at === stemAt || completesStem || (at === stemAt - 1 && PERSON_PREFIX.test(tag))) stem += letters;
    if (completesStem) segments[segments.length - 1].text += letters;
    else if (letters !== '' || at === stemAt) segments.push({ text: letters.trim(), tag });
  }
  const { lemma, root, gloss, pos, key } = candidate.stem.lexeme;
  const { source, dialect } = candidate;
  const features = featuresOf(candidate);
  return { coda, diac: toResultForm(diac), lemma, stem, root, gloss, pos, key, features, segments, source, dialect };
}

/** A cached candidate's analysis, built once and shared: callers must not change it, or hand it to users. */
export function realizeOnce(candidate: Candidate): Readonly<Analysis> {
  return (candidate.analysis ??= realize(candidate));
}

function realizeParts(candidate: Candidate, words: readonly Candidate[]): Analysis {
  const parts = words.map(realize);
  return {
    ...realize({ ...candidate, parts: undefined }),
    coda: parts.map((part) => part.coda).join(' '),
    diac: parts.map((part) => part.diac).join(' '),
    segments: parts.flatMap((part) => part.segments.map((segment) => ({ ...segment }))),
    parts,
  };
}
