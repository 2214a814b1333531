import type { Edit } from 'lahja';
import { arabic, choice, element, english, type Child } from '../dom';
import type { Described, Role, Word } from '../worker/words';

const ROLES: Role[] = ['stem', 'inflection', 'clitic', 'pronoun'];

/** Each role has its own colour and its own kind of underline. */
export function legend(): Child[] {
  return ROLES.map((role) => english(role, `morpheme ${role}`));
}

export function firstSense({ gloss }: Described): string {
  return gloss.split(';')[0];
}

export function wordCard({ text, kind, analyses: [best] }: Word, chosen: boolean, onChoose: () => void): HTMLElement {
  if (kind !== 'word') return element('span', { class: 'non-word', title: kind }, arabic(text));
  const morphemes = best.morphemes.map(({ text, role }) => element('span', { class: `morpheme ${role}` }, text));
  return choice(
    'word',
    chosen,
    onChoose,
    arabic(best.diac, 'vowelled'),
    element('span', { class: 'morphemes', lang: 'ar' }, ...morphemes),
    arabic(best.lemma, 'lemma'),
    english(firstSense(best), 'gloss'),
    best.source === 'guess' && english('a guess', 'badge'),
  );
}

export function correctionList(text: string, edits: Edit[]): Child[] {
  if (edits.length === 0) return [];
  const items = edits.map(({ start, end, text: corrected }) =>
    element(
      'li',
      { lang: 'ar' },
      element('del', {}, text.slice(start, end)),
      element('span', { 'aria-hidden': 'true', class: 'arrow' }, ' ← '),
      element('ins', {}, corrected),
    ),
  );
  return [element('h3', {}, 'Spelling'), element('ul', { dir: 'rtl' }, ...items)];
}
