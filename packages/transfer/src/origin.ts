import { foldLetters, type Analysis, type Candidate } from '@lahja/core';

/** What a word was in the dialect. */
export interface Origin {
  /** The lemma's folded letters. */
  readonly lemma: string;
  readonly pos: string;
  /** The folded letters of the whole word. */
  readonly typed: string;
  /** Its conventional letters without clitics, and with its article and pronoun suffix. */
  readonly body: string;
  readonly host: string;
}

export const NO_ORIGIN: Origin = { lemma: '', pos: '', typed: '', body: '', host: '' };

const PROCLITIC_TAG = /^(CONJ|PREP|DET|DEM_PRON|SUB_CONJ|INTERROG_PRON|\w+_PART)$/;
const ENCLITIC_TAG = /^(PREP|NEG_PART|PRON_|POSS_PRON|VSUFF_DO)/;

/** Whether a value of `prc0` has the article in it. */
export function isArticle(prc0: string | undefined): boolean {
  return prc0 === 'Al_det' || prc0 === 'hAl_dem';
}

export function originOf({ prefix, letters }: Candidate, { key, pos, segments, features }: Analysis): Origin {
  let leading = 0;
  for (const { tag } of prefix.morphs) if (PROCLITIC_TAG.test(tag)) leading++;
  let at = 0;
  while (at < Math.min(leading, segments.length - 1) && PROCLITIC_TAG.test(segments[at].tag)) at++;
  let body = segments[at++].text;
  while (at < segments.length && !ENCLITIC_TAG.test(segments[at].tag)) body += segments[at++].text;
  const article = isArticle(features.prc0) ? 'ال' : '';
  const pronoun = features.enc0 !== undefined && at < segments.length ? segments[at].text : '';
  return { lemma: key, pos, typed: foldLetters(letters), body, host: article + body + pronoun };
}
