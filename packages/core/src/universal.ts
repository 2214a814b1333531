import type { PartOfSpeech } from './features';

/** Universal Dependencies' parts of speech, each with those of ours that it stands for, the plainest first. */
export const UNIVERSAL_TAGS: Record<string, readonly PartOfSpeech[]> = {
  NOUN: ['noun', 'noun_quant'],
  PROPN: ['noun_prop'],
  NUM: ['noun_num', 'digit'],
  ADJ: ['adj', 'adj_comp', 'adj_num'],
  ADV: ['adv', 'adv_interrog', 'adv_rel'],
  PRON: ['pron', 'pron_exclam', 'pron_interrog', 'pron_rel'],
  DET: ['pron_dem', 'part_det', 'part_dem'],
  VERB: ['verb', 'verb_pseudo', 'verb_nom'],
  ADP: ['prep'],
  CCONJ: ['conj', 'part_connect'],
  SCONJ: ['conj_sub'],
  PART: [
    'part',
    'part_focus',
    'part_fut',
    'part_interrog',
    'part_neg',
    'part_prog',
    'part_restrict',
    'part_verb',
    'part_voc',
  ],
  INTJ: ['interj'],
  PUNCT: ['punc'],
  X: ['foreign', 'abbrev'],
};

/** For each of our inflectional features, the Universal Dependencies features that each value stands for. */
export const UNIVERSAL_FEATURES: Record<string, Record<string, string>> = {
  asp: { p: 'Aspect=Perf', i: 'Aspect=Imp', c: 'Mood=Imp' },
  cas: { n: 'Case=Nom', a: 'Case=Acc', g: 'Case=Gen' },
  stt: { i: 'Definite=Ind', d: 'Definite=Def', c: 'Definite=Cons' },
  gen: { m: 'Gender=Masc', f: 'Gender=Fem' },
  mod: { i: 'Mood=Ind', s: 'Mood=Sub', j: 'Mood=Jus' },
  num: { s: 'Number=Sing', d: 'Number=Dual', p: 'Number=Plur' },
  per: { '1': 'Person=1', '2': 'Person=2', '3': 'Person=3' },
  vox: { a: 'Voice=Act', p: 'Voice=Pass' },
};

export function universalTag(pos: PartOfSpeech): string {
  return Object.keys(UNIVERSAL_TAGS).find((tag) => UNIVERSAL_TAGS[tag].includes(pos)) ?? 'X';
}

/** Writes features as CoNLL-U's FEATS, in its alphabetical order. */
export function universalFeatures(features: Record<string, string | undefined>): string {
  return Object.entries(features)
    .flatMap(([name, value = '']) => UNIVERSAL_FEATURES[name]?.[value] ?? [])
    .sort()
    .join('|');
}

/** Reads CoNLL-U's FEATS as our features, leaving out those that we don't have. */
export function fromUniversalFeatures(feats: string): Record<string, string> {
  const given = feats.split('|');
  const pairs = Object.entries(UNIVERSAL_FEATURES).flatMap(([name, values]) =>
    Object.keys(values).flatMap((value) => (given.includes(values[value]) ? [[name, value]] : [])),
  );
  return Object.fromEntries(pairs);
}
