import type { Candidate } from './analyzer/candidate';
import { Cache } from './cache';
import { cleanWord } from './clean';
import type { Affix } from './lexicon/entries';
import { STEM_ENDING } from './lexicon/tables';
import type { Segment } from './types';

export const SCHEMES = ['farasa', 'd1', 'd2', 'd3', 'atb', 'bw'] as const;
export type Scheme = (typeof SCHEMES)[number];

type Role = 'conjunction' | 'particle' | 'article' | 'person' | 'stem' | 'ending' | 'enclitic';

interface Piece extends Segment {
  role: Role;
}

/** What each scheme splits from the stem. */
const SPLITS: Record<Scheme, Role[]> = {
  d1: ['conjunction'],
  d2: ['conjunction', 'particle'],
  atb: ['conjunction', 'particle', 'enclitic'],
  d3: ['conjunction', 'particle', 'article', 'enclitic'],
  farasa: ['conjunction', 'particle', 'article', 'ending', 'enclitic'],
  bw: ['conjunction', 'particle', 'article', 'person', 'ending', 'enclitic'],
};

/** Farasa's coarse tag for a Buckwalter tag: the first that fits, else PART. */
const FARASA_TAGS: [RegExp, string][] = [
  [/^(CONJ|DET|PREP|PROG_PART|FUT_PART|ADV)$/, ''],
  [/^[PIC]V(_PASS)?$/, 'V'],
  [/^NSUFF/, 'NSUFF'],
  [/^CASE/, 'CASE'],
  [/^(NOUN|ADJ)_NUM/, 'NUM'],
  [/^(NOUN|ABBREV)/, 'NOUN'],
  [/^ADJ/, 'ADJ'],
  [/^(REL|INTERROG)_/, 'PART'],
  [/PRON|SUFF/, 'PRON'],
];

/** What Farasa puts back of the article, by what is left of it after ل: للبيت is ل+ال+بيت, and لله is ل+الله. */
const ELIDED_ARTICLES: [text: RegExp, tag: RegExp, missing: string][] = [
  [/^ل$/, /^DET$/, 'ا'],
  [/^له$/, /^NOUN$/, 'ال'],
  [/^ل[يى]$/, /^(PART|PRON)$/, 'ال'],
  [/^ل(ذ[يى]|ت[يى]|ذين)$/, /^(PART|PRON)$/, 'ا'],
];

const MOST_TAGS = 2000;
const prefixRoles = new Cache(MOST_TAGS, prefixRole);
const suffixRoles = new Cache(MOST_TAGS, suffixRole);
const farasaTags = new Cache(MOST_TAGS, farasaTag);

/**
 * Splits a word by a scheme, in the letters as typed, without their marks.
 *
 * @example
 * segmentWord(candidate, 'بيحبك', 'farasa'); // ب/PROG_PART, يحب/V, ك/PRON
 */
export function segmentWord(candidate: Candidate, typed: string, scheme: Scheme): Segment[] {
  return spellSegments(splitLettersBy(candidate, cleanWord(typed).letters || typed, scheme), typed, scheme);
}

/** Shares a word's plain letters, lengthened ones too, among the segments of a scheme. Joined, they give the letters back. */
export function splitLettersBy(candidate: Candidate, letters: string, scheme: Scheme): Segment[] {
  if (candidate.parts === undefined && candidate.letters === letters) return group(piecesOf(candidate), scheme);
  const segments = (candidate.parts ?? [candidate]).flatMap((part) => group(piecesOf(part), scheme));
  const plain = segments.map((segment) => segment.text).join('');
  let [at, next] = [0, 0];
  for (const segment of plain === letters ? [] : segments) {
    const start = at;
    for (const letter of segment.text) {
      next++;
      at++;
      while (letters[at] === letter && plain[next] !== letter) at++;
    }
    segment.text = letters.slice(start, segment === segments.at(-1) ? undefined : at);
  }
  return segments;
}

/** Respells segments of a word's plain letters in the letters that were typed, such as a Persian keyboard's ک. */
export function spellSegments(segments: readonly Segment[], typed: string, scheme: Scheme): Segment[] {
  const { offsets } = cleanWord(typed);
  let at = 0;
  const asTyped = (letter: string): string => {
    const start = offsets![at++];
    // A presentation form, or a letter that a combining hamza has changed, stays plain.
    return typed[start] < '\u0780' && cleanWord(typed[start]).letters === letter ? typed[start] : letter;
  };
  return segments.map(({ text, tag }, index) => {
    const afterLam = scheme === 'farasa' && index > 0 && segments[index - 1].text === 'ل';
    const elided = afterLam ? ELIDED_ARTICLES.find((it) => it[0].test(text) && it[1].test(tag))?.[2] : undefined;
    return { text: (elided ?? '') + (offsets?.length ? text.replace(/./g, asTyped) : text), tag };
  });
}

function piecesOf({ prefix, stem, suffix, letters, stemStart, stemEnd }: Candidate): Piece[] {
  // Where a stem and its suffix share a letter, as in قالي, it goes to the suffix if that would vanish without it.
  // But a long vowel stays with its stem: فيّ, "in me", is not ف+ي.
  const shared =
    suffix.keys[0] === letters[stemEnd - 1] &&
    suffix.keys.join('').length > letters.length - stemEnd &&
    !'اوي'.includes(suffix.keys[0]) &&
    stemEnd > stemStart + 1;
  const end = stemEnd - Number(shared);
  const before = cut(prefix, letters.slice(0, stemStart), prefixRoles, false);
  const after = cut(suffix, letters.slice(end), suffixRoles, true);
  return [...before, { text: letters.slice(stemStart, end), tag: stem.tag, role: 'stem' }, ...after];
}

/** Shares typed letters among an affix's morphs. Any that were typed in more or fewer letters are taken to be nearest the stem. */
function cut({ morphs, keys }: Affix, letters: string, roles: Cache<Role>, isSuffix: boolean): Piece[] {
  const lengths = keys.map((key) => key.length);
  let excess = lengths.reduce((left, length) => left - length, letters.length);
  for (let step = 0; step < lengths.length && excess !== 0; step++) {
    const at = isSuffix ? step : lengths.length - 1 - step;
    const change = lengths[at] === 0 && step < lengths.length - 1 ? 0 : Math.max(excess, -lengths[at]);
    lengths[at] += change;
    excess -= change;
  }
  let start = 0;
  return morphs.map(({ tag }, at) => ({
    text: letters.slice(start, (start += lengths[at])),
    tag,
    role: roles.get(tag),
  }));
}

function prefixRole(tag: string): Role {
  if (/^(CONJ|INTERROG)/.test(tag)) return 'conjunction';
  if (/^IV\d/.test(tag)) return 'person';
  return /^(DET|DEM_PRON)$/.test(tag) ? 'article' : 'particle';
}

function suffixRole(tag: string): Role {
  if (tag === STEM_ENDING) return 'stem';
  return /SUBJ|MOOD|^NSUFF|^CASE/.test(tag) ? 'ending' : 'enclitic';
}

function group(pieces: Piece[], scheme: Scheme): Segment[] {
  const segments: Segment[] = [];
  const stem = pieces.find((piece) => piece.role === 'stem')!;
  let body: Segment | undefined;
  for (const piece of pieces) {
    if (piece.text === '') continue;
    const splits = SPLITS[scheme].includes(piece.role);
    if (!splits && body !== undefined) body.text += piece.text;
    else {
      const tag = splits ? piece.tag : stem.tag;
      const negative = piece.role === 'enclitic' && tag === 'NEG_PART';
      segments.push({ text: piece.text, tag: scheme === 'farasa' && !negative ? farasaTags.get(tag) : tag });
      if (!splits) body = segments[segments.length - 1];
    }
  }
  return segments;
}

function farasaTag(tag: string): string {
  const coarse = FARASA_TAGS.find(([pattern]) => pattern.test(tag))?.[1] ?? 'PART';
  return coarse === '' ? tag : coarse;
}
