import { FEATURES, foldLetters, PARTS_OF_SPEECH, stripMarks, type Segment } from '@lahja/core';
import type { CorpusWord } from './corpus';
import type { Tagging } from './tags';

/** The tags of stems that are not simply our part of speech in capitals. */
const STEMS: Record<string, string> = {
  PV: 'verb',
  IV: 'verb',
  CV: 'verb',
  V: 'verb',
  PSEUDO_VERB: 'verb_pseudo',
  DEM_PRON: 'pron_dem',
  DEM_ADJ: 'pron_dem',
  REL_PRON: 'pron_rel',
  INTERROG_PRON: 'pron_interrog',
  EXCLAM_PRON: 'pron_exclam',
  PRON_INDEF: 'pron',
  INTERROG_ADV: 'adv_interrog',
  REL_ADV: 'adv_rel',
  SUB_CONJ: 'conj_sub',
  DET: 'part_det',
  CONNEC_PART: 'part_connect',
  DEM_PART: 'part_dem',
  FOCUS_PART: 'part_focus',
  FUT_PART: 'part_fut',
  INTERROG_PART: 'part_interrog',
  NEG_PART: 'part_neg',
  PROG_PART: 'part_prog',
  RESTRIC_PART: 'part_restrict',
  VERB_PART: 'part_verb',
  VOC_PART: 'part_voc',
  EMPHATIC_PART: 'part',
  JUS_PART: 'part',
  RC_PART: 'part',
  SYM: 'punc',
  EMOTAG: 'punc',
  EMOT: 'punc',
  LATIN: 'foreign',
};

/** Each proclitic's tag and first letter, with its feature. */
const PROCLITICS: Record<string, string> = {
  'INTERROG_PART ا': 'prc3:>a_ques',
  'INTERROG_PRON ش': 'prc3:$_ques',
  'CONJ و': 'prc2:wa_conj',
  'CONJ ف': 'prc2:fa_conj',
  'PREP ب': 'prc1:bi_prep',
  'PREP ل': 'prc1:li_prep',
  'PREP ك': 'prc1:ka_prep',
  'PREP ع': 'prc1:Ea_prep',
  'PREP ف': 'prc1:fi_prep',
  'PREP م': 'prc1:min_prep',
  'PROG_PART ب': 'prc1:bi_prog',
  'PROG_PART م': 'prc1:bi_prog',
  'PROG_PART د': 'prc1:da_prog',
  'PROG_PART ع': 'prc1:Eam_prog',
  'FUT_PART س': 'prc1:sa_fut',
  'FUT_PART ح': 'prc1:Ha_fut',
  'FUT_PART ه': 'prc1:ha_fut',
  'FUT_PART ب': 'prc1:bi_fut',
  'SUB_CONJ ل': 'prc1:li_sub',
  'JUS_PART ل': 'prc1:li_jus',
  'EMPHATIC_PART ل': 'prc1:la_emph',
  'DEM_PRON ه': 'prc0:hAl_dem',
  'NEG_PART م': 'prc0:mA_neg',
  'NEG_PART ل': 'prc0:lA_neg',
};

const NUMBERS: Record<string, string> = { SG: 's', DU: 'd', PL: 'p' };
const CASES: Record<string, string> = { NOM: 'n', ACC: 'a', GEN: 'g' };

/** The feature of a proclitic such as و, tagged `CONJ`, as `[name, value]`. */
function procliticFeature(tag: string, text: string): string[] | undefined {
  return PROCLITICS[`${tag.replace(/_[123].*/, '')} ${foldLetters(text)[0]}`]?.split(':');
}

/** The feature of a pronoun enclitic whose person is written like `3fs`, as `[name, value]`. */
export function encliticFeature(person: string, role: 'dobj' | 'iobj' | 'poss' | 'pron'): string[] | undefined {
  const name = role === 'iobj' ? 'enc1' : 'enc0';
  // A dialect that does not tell gender apart, as Tunisian's "you", uses the masculine form.
  const spellings = [person, person.replace(/[mf]/, ''), person.replace(/^(\d)/, '$1m')];
  const value = spellings.map((it) => `${it}_${role}`).find((it) => it in FEATURES[name]);
  return value === undefined ? undefined : [name, value];
}

function stemPos(tag: string): string | undefined {
  const bare = tag.replace(/_(PASS|[123]?[MF]?[SDP]|[MF])$/, '');
  if (Object.hasOwn(STEMS, bare)) return STEMS[bare];
  return Object.hasOwn(PARTS_OF_SPEECH, bare.toLowerCase()) ? bare.toLowerCase() : undefined;
}

function agreement(code: string): Record<string, string> {
  const [, per, gen, num] = /^([123]?)([mf]?)([sdp]?)$/.exec(code.toLowerCase()) ?? [];
  return Object.fromEntries(Object.entries({ per, gen, num }).filter(([, value]) => value));
}

function inflection(tag: string): Record<string, string> {
  const features: Record<string, string> = {};
  const subject = /(?:^[IC]V|SUBJ:|PRON_)([123]?[MF]?[SDP]?)(?:_MOOD.*)?$/.exec(tag);
  if (subject !== null) Object.assign(features, agreement(subject[1]));
  const [, aspect, passive] = /^([PIC])V(_PASS)?$/.exec(tag) ?? [];
  if (aspect !== undefined) Object.assign(features, { asp: aspect.toLowerCase(), vox: passive ? 'p' : 'a' });
  const [, gender, number] = /SUFF_(MASC|FEM)_(SG|DU|PL)/.exec(tag) ?? [];
  if (gender !== undefined) Object.assign(features, { gen: gender[0].toLowerCase(), num: NUMBERS[number] });
  const [, mood] = /MOOD:([ISJ])$/.exec(tag) ?? [];
  if (mood !== undefined) features.mod = mood.toLowerCase();
  const [, grammaticalCase] = /^(?:CASE|NSUFF).*_(NOM|ACC|GEN)(?:_POSS)?$/.exec(tag) ?? [];
  if (grammaticalCase !== undefined) features.cas = CASES[grammaticalCase];
  return features;
}

function enclitic(tag: string): string[] | undefined {
  if (tag === 'NEG_PART') return ['enc2', 'part_neg'];
  const [, kind, person] = /(DO:|IO:|POSS_PRON_|^PRON_)([123][MF]?[SDP])$/.exec(tag) ?? [];
  const roles = { 'DO:': 'dobj', 'IO:': 'iobj', POSS_PRON_: 'poss', PRON_: 'pron' } as const;
  return kind === undefined ? undefined : encliticFeature(person.toLowerCase(), roles[kind as keyof typeof roles]);
}

/** How surely a tag marks the stem. A preposition or a particle is a clitic unless the word has nothing better. */
function weightOf(tag: string, at: number, tags: readonly string[]): number {
  const pos = stemPos(tag);
  if (pos === undefined) return 0;
  if (/^(noun|adj|verb|adv|abbrev|foreign|interj)/.test(pos)) return 3;
  const hasHost = at > 0 && tags[at - 1] !== 'CONJ';
  return hasHost && /^(PRON_[123]|NEG_PART)/.test(tag) ? 1 : 2;
}

/** Which of a word's morphemes is its stem, or -1 if no tag names one. */
export function stemAmong(morphemes: readonly Segment[]): number {
  const weights = morphemes.map(({ tag }) => tag).map(weightOf);
  return weights.lastIndexOf(weights.reduce((most, weight) => Math.max(most, weight), 1));
}

/** The features that a word's morphemes show. */
export function featuresAround(morphemes: readonly Segment[], stem: number): Record<string, string> {
  const features: Record<string, string> = {};
  morphemes.forEach(({ tag, text }, at) => {
    const article = tag === 'DET' ? ['prc0', features.prc0 ?? 'Al_det'] : undefined;
    const clitic = at < stem ? (article ?? procliticFeature(tag, text)) : at > stem ? enclitic(tag) : undefined;
    if (clitic === undefined) return void Object.assign(features, inflection(tag));
    const indirect = at > stem + 1 && morphemes[at - 1].tag === 'PREP' && clitic[0] === 'enc0';
    features[indirect ? 'enc1' : clitic[0]] = indirect ? clitic[1].replace(/_.*/, '_iobj') : clitic[1];
  });
  return features;
}

/** A morpheme for each tag, with the index of its segment, since one segment may have several: `IV3MS-IV`. */
export function morphemesOf(bw: readonly string[], segments: readonly string[] = []): (Segment & { at: number })[] {
  return bw.flatMap((tags, at) =>
    tags
      .toUpperCase()
      // Brackets give the function of a whole phrase: [PREP+NOUN]ADV.
      .replace(/\[|\].*/g, '')
      .split('-')
      .map((tag) => ({ tag, at, text: segments.length === bw.length ? segments[at] : '' })),
  );
}

/**
 * What Buckwalter tags say of a word: `DET+NOUN+NSUFF_FEM_SG`. Without the segments' texts, most proclitics can't be
 * told apart, and are left out. There is no `pos` where no tag names a stem.
 */
export function fromBuckwalterTags(bw: readonly string[], segments?: readonly string[]): Tagging {
  const morphemes = morphemesOf(bw, segments);
  const stem = stemAmong(morphemes);
  return stem < 0 ? {} : { pos: stemPos(morphemes[stem].tag), features: featuresAround(morphemes, stem) };
}

/** Splits `و/CONJ+كتاب/NOUN`, as CAMeL Tools and MADAMIRA write it, leaving out morphemes that have no letters. */
export function splitTagged(
  text: string,
  toArabic = (form: string): string => form,
): Pick<CorpusWord, 'segments' | 'bw'> {
  const morphemes = [...text.matchAll(/\+*(?!\+)(.*?)\/([A-Z][^+/]*)(?=\+|$)/gsy)]
    .map(([, form, tag]) => ({ text: form === '(null)' ? '' : stripMarks(toArabic(form)), tag }))
    .filter((morpheme) => morpheme.text !== '');
  return morphemes.length === 0 ? {} : { segments: morphemes.map((it) => it.text), bw: morphemes.map((it) => it.tag) };
}
