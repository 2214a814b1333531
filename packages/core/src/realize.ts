import { varied, type Candidate } from './analyzer/candidate';
import type { Features } from './features';
import type { Join } from './joins';
import { WORD_START } from './lexicon/affixes';
import type { Affix, SpelledAffix, Stem } from './lexicon/entries';
import { STEM_ENDING, type Morph } from './lexicon/tables';
import { stripMarks, toResultForm } from './script';
import { Seam, spell } from './seam';
import type { Analysis, Segment } from './types';

type Word = Pick<Candidate, 'prefix' | 'stem' | 'suffix'>;

/** The tags of the imperfect's person prefixes, which belong to the stem as results give it: يحب. */
const PERSON_PREFIX = /^IV\d/;

/** A word's features: the stem's, overridden by the suffix's and then the prefix's. */
export function featuresOf({ prefix, stem, suffix }: Word): Features {
  return Object.assign({}, stem.features, suffix.features, prefix.features);
}

/** Many affixes have the same morph and rules beside the stem. */
const seams = new WeakMap<readonly Join[], Map<Morph, Seam>>();

function seamOf(joins: readonly Join[], side: keyof Join, morph: Morph): Seam {
  if (!seams.has(joins)) seams.set(joins, new Map());
  const own = seams.get(joins)!;
  if (!own.has(morph)) own.set(morph, new Seam(joins, side, morph));
  return own.get(morph)!;
}

function spellAffix({ morphs, joins }: Affix, side: keyof Join): SpelledAffix {
  const edge = side === 'left' ? (morphs.at(-1) ?? WORD_START) : morphs[0];
  return {
    morphs: morphs.map(({ form, tag }) => spell(form, tag)),
    seam: joins.length === 0 ? undefined : seamOf(joins, side, edge),
    isPerson: side === 'left' && PERSON_PREFIX.test(edge.tag),
  };
}

function spelled(affix: Affix, side: keyof Join): SpelledAffix {
  return (affix.spelled ??= spellAffix(affix, side));
}

/** Whether conventional spelling drops a letter where a stem meets an affix on one side: سَكَتُّ, لِلَّيْل. */
export function dropsLetter(stem: Stem, affix: Affix, side: keyof Join): boolean {
  const { seam, morphs } = spelled(affix, side);
  if (seam === undefined || morphs.length === 0) return false;
  seam.meet(stem.form, stem.tag);
  const gained = seam.morph.letters.length - morphs[side === 'left' ? morphs.length - 1 : 0].letters.length;
  return gained + (seam.form === stem.form ? 0 : stripMarks(seam.form).length - stripMarks(stem.form).length) < 0;
}

/** Builds the analysis that a candidate stands for. */
export function realize(candidate: Candidate): Analysis {
  if (candidate.parts !== undefined) return realizeParts(candidate, candidate.parts);
  const before = spelled(candidate.prefix, 'left');
  const after = spelled(candidate.suffix, 'right');
  const { tag, lexeme } = candidate.stem;
  let { form } = candidate.stem;
  if (after.seam !== undefined) {
    after.seam.meet(form, tag);
    form = after.seam.form;
  }
  if (before.seam !== undefined) {
    before.seam.meet(form, tag);
    form = before.seam.form;
  }

  const segments: Segment[] = [];
  let diac = '';
  let coda = '';
  let stem = '';
  for (let at = 0, last = before.morphs.length - 1; at <= last; at++) {
    const morph = at === last && before.seam !== undefined ? before.seam.morph : before.morphs[at];
    diac += morph.form;
    coda += morph.letters;
    if (at === last && before.isPerson) stem = morph.letters;
    if (morph.letters !== '') segments.push({ text: morph.text, tag: morph.tag });
  }
  const letters = stripMarks(form);
  diac += form;
  coda += letters;
  stem += letters;
  segments.push({ text: letters.trim(), tag });
  for (let at = 0; at < after.morphs.length; at++) {
    const morph = at === 0 && after.seam !== undefined ? after.seam.morph : after.morphs[at];
    diac += morph.form;
    coda += morph.letters;
    if (morph.tag === STEM_ENDING) {
      stem += morph.letters;
      segments[segments.length - 1].text += morph.letters;
    } else if (morph.letters !== '') segments.push({ text: morph.text, tag: morph.tag });
  }
  const { lemma, root, gloss, pos, key } = lexeme;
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
  const whole = realize(varied(candidate, candidate.cost, candidate.source, undefined));
  whole.coda = whole.diac = '';
  whole.segments = [];
  for (const [at, { coda, diac, segments }] of parts.entries()) {
    whole.coda += at === 0 ? coda : ` ${coda}`;
    whole.diac += at === 0 ? diac : ` ${diac}`;
    for (const { text, tag } of segments) whole.segments.push({ text, tag });
  }
  whole.parts = parts;
  return whole;
}
