/** What an element may hold. `false` is nothing, for `condition && child`. */
export type Child = Node | string | false;

/** Replaces an element's children. Strings become text nodes, so pasted markup stays text. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Arabic text, whose direction does not leak into what is around it. */
export function arabic(text: string, className = ''): HTMLElement {
  return element('bdi', { lang: 'ar', class: className }, text);
}

export function english(text: string, className = ''): HTMLElement {
  return element('span', { dir: 'ltr', class: className }, text);
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button' }, label);
  made.addEventListener('click', onClick);
  return made;
}

/** One of a group of choices. As radio buttons, the group is one tab stop, and the arrow keys move within it. */
export function choice(group: string, checked: boolean, onChoose: () => void, ...children: Child[]): HTMLElement {
  const radio = element('input', { type: 'radio', name: group });
  radio.checked = checked;
  radio.addEventListener('change', onChoose);
  return element('label', { class: `choice ${group}` }, radio, ...children);
}
