import { encliticFeature } from './buckwalter-tags';
import type { Contents, CorpusWord, Report } from './corpus';
import { isBlank, type GridRow } from './grid';

/** The feature that keeps UniMorph's tags that have no equivalent among ours, so that their slots stay apart. */
export const UNIMORPH_FEATURE = 'um';

// prettier-ignore
const PARTS: Record<string, string> = {
  N: 'noun', PROPN: 'noun_prop', ADJ: 'adj', V: 'verb', ADV: 'adv', PRO: 'pron', NUM: 'noun_num', ADP: 'prep',
  CONJ: 'conj', COMP: 'conj_sub', PART: 'part', INTJ: 'interj', DET: 'pron_dem',
};

// prettier-ignore
const TAGS: Record<string, string> = {
  PFV: 'asp:p', IPFV: 'asp:i', IMP: 'asp:c', 1: 'per:1', 2: 'per:2', 3: 'per:3', MASC: 'gen:m', FEM: 'gen:f',
  SG: 'num:s', DU: 'num:d', PL: 'num:p', ACT: 'vox:a', PASS: 'vox:p', IND: 'mod:i', SBJV: 'mod:s', JUS: 'mod:j',
  NOM: 'cas:n', ACC: 'cas:a', GEN: 'cas:g', INDF: 'stt:i', NDEF: 'stt:i', PSSD: 'stt:c', DEF: 'prc0:Al_det',
};

const ROLES = { ACC: 'dobj', DAT: 'iobj', PSS: 'poss' } as const;

/** A pronoun's feature, for `ACC(3,SG,FEM)` or `PSS3SF`. */
function pronounOf(tag: string): string[] | undefined {
  const [, role, inside] = /^(ACC|DAT|PSS)\(?([^()]+)\)?$/.exec(tag) ?? [];
  if (role === undefined) return undefined;
  const letters = inside.includes(',') ? inside.split(',').map((it) => it[0]) : [...inside];
  const person = ['123', 'MF', 'SDP'].map((kind) => letters.find((it) => kind.includes(it)) ?? '').join('');
  const found = encliticFeature(person.toLowerCase(), ROLES[role as keyof typeof ROLES]);
  return found?.[1].startsWith(`${person.toLowerCase()}_`) && person.length === letters.length ? found : undefined;
}

/** Whether a text has the shape of UniMorph's tags: `V;IPFV;1;SG`, or a part of speech alone. */
export function isUnimorph(text: string): boolean {
  return Object.hasOwn(PARTS, text) || /^[A-Z0-9][\w.+/(),]*(;[A-Z0-9][\w.+/(),]*)+$/.test(text);
}

/**
 * Reads UniMorph's tags, flat (`V;IPFV;1;SG`) or nested (`V;IPFV;NOM(MASC,SG,2)`). Those with no equivalent become
 * the value of the feature `um`.
 *
 * @example
 * fromUnimorph('N;DEF;FEM;SG'); // { pos: 'noun', features: { prc0: 'Al_det', gen: 'f', num: 's' } }
 */
export function fromUnimorph(tags: string): { pos?: string; features: Record<string, string> } {
  const flat = tags.replace(/NOM\(([^()]*)\)/g, (_, subject: string) => subject.replaceAll(',', ';'));
  const given = new Set(flat.split(';').flatMap((tag) => tag.trim() || []));
  const part = [...given].find((tag) => Object.hasOwn(PARTS, tag.split('.')[0]));
  if (part !== undefined && !part.includes('.')) given.delete(part);
  const pos = part === 'ADJ' && given.delete('CMPR') ? 'adj_comp' : part && PARTS[part.split('.')[0]];
  // An imperative is imperfective in some files, and in our inventory it is an aspect of its own.
  if (given.has('IMP')) given.delete('IPFV');
  const features: Record<string, string> = {};
  const rest: string[] = [];
  for (const tag of [...given].sort()) {
    const [name, value] = (Object.hasOwn(TAGS, tag) ? TAGS[tag].split(':') : pronounOf(tag)) ?? [];
    if (name === undefined || name in features) rest.push(tag.replaceAll(',', '.'));
    else features[name] = value;
  }
  if (rest.length > 0) features[UNIMORPH_FEATURE] = rest.join('+');
  return pos === undefined ? { features } : { pos, features };
}

/** Whether the rows are UniMorph's triples. */
export function areTriples(rows: readonly GridRow[]): boolean {
  const filled = rows.filter((row) => !isBlank(row));
  const triples = filled.filter(
    ({ cells }) => cells.length >= 3 && cells.slice(1, 3).some((it) => it.includes(';') && isUnimorph(it)),
  );
  return triples.length > 0 && triples.length * 2 >= filled.length;
}

/** Reads rows of lemma, form and tags, or of lemma, tags and form. */
export function readUnimorph(rows: readonly GridRow[], report: Report): Contents {
  const sentences: CorpusWord[][] = [];
  for (const row of rows) {
    const { place, cells } = row;
    if (isBlank(row) || cells[0].startsWith('#')) continue;
    const [lemma, second = '', third = ''] = cells;
    const [word, tags] = isUnimorph(second) ? [third, second] : [second, third];
    const tagging = isUnimorph(tags) ? fromUnimorph(tags) : undefined;
    if (lemma === '' || word === '' || tagging?.pos === undefined) {
      // A title or a header may stand above the triples.
      if (sentences.length === 0 && !/\p{Script=Arabic}/u.test(lemma)) continue;
      report(place, `expected a lemma, a form and tags such as V;PFV;3;SG, got "${cells.join(' ').trim()}".`);
      continue;
    }
    sentences.push([{ place, word, diac: word, lemma, ...tagging }]);
  }
  return { kind: 'forms', sentences };
}
