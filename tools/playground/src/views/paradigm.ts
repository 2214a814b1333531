import { arabic, element, type Child } from '../dom';
import type { Cell, Paradigm, Table } from '../worker/paradigm';

function cellView({ forms, current }: Cell): HTMLElement {
  const text = arabic(forms.join('، '));
  return element('td', {}, current ? element('mark', { title: "This word's slot" }, text) : text);
}

function tableView({ caption, columns, rows }: Table): HTMLElement {
  const head = columns.map((name) => element('th', { scope: 'col' }, name || 'form'));
  const body = rows.map(({ name, cells }) =>
    element('tr', {}, element('th', { scope: 'row' }, name), ...cells.map(cellView)),
  );
  const table = element(
    'table',
    {},
    element('thead', {}, element('tr', {}, element('th', { scope: 'col', class: 'caption' }, caption), ...head)),
    element('tbody', {}, ...body),
  );
  // A wide table scrolls by itself, and the keyboard can reach it to do so.
  return element('div', { class: 'scrolls', tabindex: '0', role: 'group', 'aria-label': `Forms ${caption}` }, table);
}

export function paradigmView(lemma: string, paradigm: Paradigm): Child[] {
  const title = element('h3', {}, 'Paradigm of ', arabic(lemma));
  if (paradigm.length > 0) return [title, ...paradigm.map(tableView)];
  return [title, element('p', { class: 'note' }, 'The lexicon has no other forms of this word.')];
}
