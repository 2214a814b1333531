import type { Features, Morph } from '@lahja/core';

type Labels = Record<string, string | undefined>;

const ASPECTS: Record<string, string> = { p: 'PV', i: 'IV', c: 'CV' };
const GENDERS: Record<string, string> = { m: '_MASC', f: '_FEM' };
const NUMBERS: Record<string, string> = { s: '_SG', d: '_DU', p: '_PL' };

/** The Buckwalter tag of a clitic, by the end of its value. */
const CLITIC_TAGS: Record<string, string> = {
  ques: 'INTERROG_PART',
  conj: 'CONJ',
  prep: 'PREP',
  prog: 'PROG_PART',
  fut: 'FUT_PART',
  sub: 'SUB_CONJ',
  jus: 'JUS_PART',
  emph: 'EMPHATIC_PART',
  det: 'DET',
  dem: 'DEM_PRON',
  neg: 'NEG_PART',
  dobj: 'VSUFF_DO:',
  iobj: 'VSUFF_IO:',
  poss: 'POSS_PRON_',
  pron: 'PRON_',
};

/** The Buckwalter tags that are not a part of speech's name in capitals. */
const STEM_TAGS: Record<string, string> = {
  adv_interrog: 'INTERROG_ADV',
  adv_rel: 'REL_ADV',
  pron_dem: 'DEM_PRON',
  pron_exclam: 'EXCLAM_PRON',
  pron_interrog: 'INTERROG_PRON',
  pron_rel: 'REL_PRON',
  verb_pseudo: 'PSEUDO_VERB',
  part_connect: 'CONNEC_PART',
  part_dem: 'DEM_PRON',
  part_det: 'DET',
  conj_sub: 'SUB_CONJ',
};

/** The Buckwalter tag of a stem. */
export function stemTag(pos: string, { asp, vox }: Features): string {
  if (pos === 'verb' && asp !== undefined) return ASPECTS[asp] + (vox === 'p' ? '_PASS' : '');
  return STEM_TAGS[pos] ?? pos.replace(/^part_(.*)/, '$1_part').toUpperCase();
}

/** Those of a slot's features that its stem has, and that decide the stem's tag. */
export function stemFeatures({ asp, vox }: Features): Features {
  return { ...(asp && { asp }), ...(vox && { vox }) };
}

/** The tag of a clitic with these features. One that has no label is a plain PREFIX or SUFFIX. */
export function cliticTag(features: Labels): string {
  const [name = 'prc', value = ''] = Object.entries(features)[0] ?? [];
  const [person, kind] = value.split('_');
  const tag = CLITIC_TAGS[kind] ?? (name.startsWith('prc') ? 'PREFIX' : 'SUFFIX');
  return /[:_]$/.test(tag) ? tag + person.toUpperCase() : tag;
}

/** A slot's prefix and suffix as morphs, tagged by its features. */
export function inflectionMorphs(
  prefix: string,
  suffix: string,
  features: Labels,
): { prefix: Morph[]; suffix: Morph[] } {
  const { asp, per = '', gen = '', num = '' } = features;
  const subject = (per + gen + num).toUpperCase();
  const nominal = `NSUFF${GENDERS[gen] ?? ''}${NUMBERS[num] ?? ''}`;
  return {
    prefix: prefix === '' ? [] : [{ form: prefix, tag: asp === 'i' ? `IV${subject}` : 'PREFIX' }],
    suffix:
      suffix === '' ? [] : [{ form: suffix, tag: ASPECTS[asp!] ? `${ASPECTS[asp!]}SUFF_SUBJ:${subject}` : nominal }],
  };
}
