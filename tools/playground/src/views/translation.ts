import type { Translation } from 'lahja';
import { arabic, element, english, type Child } from '../dom';

/** In `dictionary: شاف → رأى`, each Arabic side is set apart, so that the arrow still points from one to the other. */
function ruleView(rule: string): HTMLElement {
  const pieces = rule.split(/(: | → )/).map((it) => (/\p{Script=Arabic}/u.test(it) ? arabic(it) : it));
  return element('span', { dir: 'ltr', class: 'rule' }, ...pieces);
}

export function translationView(source: string, { text, alignment }: Translation): Child[] {
  const pairs = alignment.map(({ start, end, text: standard, rules }) =>
    element(
      'li',
      rules.length > 0 ? { class: 'changed' } : {},
      arabic(source.slice(start, end), 'from'),
      standard === '' ? english('left out', 'note') : arabic(standard, 'to'),
      ...rules.map(ruleView),
    ),
  );
  return [
    element('p', { class: 'translated', lang: 'ar', dir: 'rtl' }, text.trim()),
    element('ol', { class: 'alignment', dir: 'rtl', 'aria-label': 'Alignment' }, ...pairs),
  ];
}
