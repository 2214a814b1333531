import type { Morph } from '@lahja/core';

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
