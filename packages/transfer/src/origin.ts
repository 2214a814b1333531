import { foldLetters, realize, type Candidate } from '@lahja/core';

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

function spell(candidate: Candidate): Pick<Origin, 'body' | 'host'> {
  const { segments, features } = realize(candidate);
  let leading = 0;
  for (const { tag } of candidate.prefix.morphs) if (PROCLITIC_TAG.test(tag)) leading++;
  let at = 0;
  while (at < Math.min(leading, segments.length - 1) && PROCLITIC_TAG.test(segments[at].tag)) at++;
  let body = segments[at++].text;
  while (at < segments.length && !ENCLITIC_TAG.test(segments[at].tag)) body += segments[at++].text;
  const article = isArticle(features.prc0) ? 'ال' : '';
  const pronoun = features.enc0 !== undefined && at < segments.length ? segments[at].text : '';
  return { body, host: article + body + pronoun };
}

/** A candidate as an origin. Its conventional letters are slow to build, and most verbs never need them. */
export class CandidateOrigin implements Origin {
  readonly lemma: string;
  readonly pos: string;
  readonly typed: string;
  private spelled: Pick<Origin, 'body' | 'host'> | undefined = undefined;

  constructor(private readonly candidate: Candidate) {
    this.lemma = candidate.stem.lexeme.key;
    this.pos = candidate.stem.lexeme.pos;
    this.typed = foldLetters(candidate.letters);
  }

  get body(): string {
    return (this.spelled ??= spell(this.candidate)).body;
  }

  get host(): string {
    return (this.spelled ??= spell(this.candidate)).host;
  }
}
