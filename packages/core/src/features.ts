/** The parts of speech, by CAMeL Tools' names, each with its meaning. */
export const PARTS_OF_SPEECH = {
  noun: 'noun',
  noun_prop: 'proper noun',
  noun_num: 'numeral',
  noun_quant: 'quantifier',
  adj: 'adjective',
  adj_comp: 'comparative adjective',
  adj_num: 'ordinal',
  adv: 'adverb',
  adv_interrog: 'interrogative adverb',
  adv_rel: 'relative adverb',
  pron: 'pronoun',
  pron_dem: 'demonstrative',
  pron_exclam: 'exclamative pronoun',
  pron_interrog: 'interrogative pronoun',
  pron_rel: 'relative pronoun',
  verb: 'verb',
  verb_pseudo: 'pseudo-verb',
  verb_nom: 'verbal interjection',
  part: 'particle',
  part_connect: 'connective particle',
  part_dem: 'demonstrative particle',
  part_det: 'article',
  part_focus: 'focus particle',
  part_fut: 'future particle',
  part_interrog: 'question particle',
  part_neg: 'negative particle',
  part_prog: 'progressive particle',
  part_restrict: 'restrictive particle',
  part_verb: 'verbal particle',
  part_voc: 'vocative particle',
  prep: 'preposition',
  conj: 'conjunction',
  conj_sub: 'subordinating conjunction',
  interj: 'interjection',
  abbrev: 'abbreviation',
  digit: 'number',
  punc: 'punctuation or symbol',
  foreign: 'foreign text',
} as const;

export type PartOfSpeech = keyof typeof PARTS_OF_SPEECH;

const PERSONS = {
  '1s': 'me',
  '1p': 'us',
  '2ms': 'you (masculine)',
  '2fs': 'you (feminine)',
  '2d': 'you two',
  '2p': 'you (plural)',
  '2mp': 'you (masculine plural)',
  '2fp': 'you (feminine plural)',
  '3ms': 'him',
  '3fs': 'her',
  '3d': 'them both',
  '3p': 'them',
  '3mp': 'them (masculine)',
  '3fp': 'them (feminine)',
} as const;

type Pronouns<Role extends string> = Record<`${keyof typeof PERSONS}_${Role}`, string>;

function pronouns<Role extends string>(role: Role, meaning: string): Pronouns<Role> {
  const entries = Object.entries(PERSONS).map(([person, english]) => [`${person}_${role}`, `${meaning} "${english}"`]);
  return Object.fromEntries(entries) as Pronouns<Role>;
}

/** The one inventory of features that all packs share: each name's values, with their meanings. */
export const FEATURES = {
  asp: { p: 'perfect', i: 'imperfect', c: 'imperative' },
  per: { '1': 'first person', '2': 'second person', '3': 'third person' },
  gen: { m: 'masculine', f: 'feminine' },
  num: { s: 'singular', d: 'dual', p: 'plural' },
  vox: { a: 'active', p: 'passive' },
  mod: { i: 'indicative', s: 'subjunctive', j: 'jussive' },
  stt: { i: 'indefinite', d: 'definite', c: 'construct state' },
  cas: { n: 'nominative', a: 'accusative', g: 'genitive' },
  prc3: { '>a_ques': 'question marker', $_ques: '"what"' },
  prc2: { wa_conj: '"and"', fa_conj: '"so"' },
  prc1: {
    bi_prep: '"with, in"',
    li_prep: '"to, for"',
    ka_prep: '"like"',
    Ea_prep: '"on"',
    fi_prep: '"in"',
    min_prep: '"from"',
    bi_prog: 'progressive or habitual b-',
    da_prog: 'progressive da-',
    Eam_prog: 'progressive ʿam',
    sa_fut: 'future sa-',
    Ha_fut: 'future ḥa-',
    ha_fut: 'future ha-',
    bi_fut: 'future b-',
    li_sub: '"so that"',
    li_jus: '"let"',
    la_emph: 'emphatic la-',
  },
  prc0: { Al_det: '"the"', hAl_dem: '"this"', mA_neg: 'negative mā', lA_neg: 'negative lā' },
  enc0: { ...pronouns('dobj', 'object'), ...pronouns('poss', 'possessor'), ...pronouns('pron', 'pronoun') },
  enc1: pronouns('iobj', 'indirect object'),
  enc2: { part_neg: 'negative -sh' },
} as const;

export type FeatureName = keyof typeof FEATURES;

/** A word's features. Those that don't apply are left out. */
export type Features = { -readonly [Name in FeatureName]?: keyof (typeof FEATURES)[Name] };

export const FEATURE_NAMES = Object.keys(FEATURES) as FeatureName[];

/** Whether a feature stands for a clitic, and not for inflection. */
export function isClitic(name: string): boolean {
  return name.startsWith('prc') || name.startsWith('enc');
}

/** Reads `asp:i per:1`, splitting each pair at its first colon. It checks nothing. */
export function parseFeatures(text: string): Record<string, string> {
  const features: Record<string, string> = {};
  for (const pair of text.split(' ')) {
    const colon = pair.indexOf(':');
    if (colon > 0) features[pair.slice(0, colon)] = pair.slice(colon + 1);
  }
  return features;
}

/** Writes `asp:i per:1`, in the inventory's order, then any features that a pack adds. */
export function formatFeatures(features: Features | Record<string, string>): string {
  const values = features as Record<string, string>;
  let text = '';
  for (const name of FEATURE_NAMES) if (Object.hasOwn(values, name)) text += ` ${name}:${values[name]}`;
  for (const name in values) if (!Object.hasOwn(FEATURES, name)) text += ` ${name}:${values[name]}`;
  return text.slice(1);
}
