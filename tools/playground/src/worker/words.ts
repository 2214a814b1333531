import { describe, type Analysis, type RankedAnalysis, type Segment, type Token, type TokenKind } from 'lahja';

export type Role = 'stem' | 'inflection' | 'clitic' | 'pronoun';

export interface Morpheme extends Segment {
  role: Role;
}

/** An analysis with all that the page shows of it. */
export interface Described extends RankedAnalysis {
  description: string;
  morphemes: Morpheme[];
}

export interface Word {
  text: string;
  kind: TokenKind;
  /** Best first. */
  analyses: Described[];
}

const INFLECTION = /^(IV[123]|[PIC]VSUFF_SUBJ|NSUFF|CASE)/;
const PRONOUN = /^(VSUFF_DO|POSS_PRON|PRON_[123])/;
const MAY_ATTACH = /^(PREP|DET)$|CONJ$|_PART$|^(DEM|INTERROG)_PRON$/;

export function morphemesOf({ segments, parts }: Pick<Analysis, 'segments' | 'parts'>): Morpheme[] {
  if (parts !== undefined) return parts.flatMap(morphemesOf);
  const morphemes = segments.map(({ text, tag }): Morpheme => {
    if (INFLECTION.test(tag)) return { text, tag, role: 'inflection' };
    if (PRONOUN.test(tag)) return { text, tag, role: 'pronoun' };
    return { text, tag, role: MAY_ATTACH.test(tag) ? 'clitic' : 'stem' };
  });
  if (morphemes.some(({ role }) => role === 'stem')) return morphemes;
  // A function word's stem has a tag that clitics have too: in وعليهم "and on them" it is the longest, علي.
  const stem = morphemes.filter(({ role }) => role === 'clitic').sort((a, b) => a.text.length - b.text.length);
  return morphemes.map((it) => (it === stem.at(-1) ? { ...it, role: 'stem' } : it));
}

export function toWord({ text, kind, alternatives = [], ...best }: Token): Word {
  const analyses = [best, ...alternatives].map((analysis) => ({
    ...analysis,
    description: (analysis.parts ?? [analysis]).map(describe).join(' + '),
    morphemes: morphemesOf(analysis),
  }));
  return { text, kind, analyses };
}
