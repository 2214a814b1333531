import type { DataOptions, Dialect, UserPack } from 'lahja';
import { Builder } from './builder';
import { dialectOptions, DIALECTS, OWN } from './dialects';
import { button, byId, element, fill } from './dom';
import { passagesOf } from './passages';
import { Results } from './results';

/** A pause in typing, in milliseconds. */
const PAUSE = 150;

const text = byId<HTMLTextAreaElement>('text');
const dialect = byId<HTMLSelectElement>('dialect');
const model = byId<HTMLSelectElement>('model');
const results = new Results();

let pack: UserPack | undefined;
let options: DataOptions;
let position = 0;
let typing: ReturnType<typeof setTimeout> | undefined;

/** Shows the passage at a position, or the nearest that the text has. */
function show(wanted = position): void {
  clearTimeout(typing);
  const passages = passagesOf(text.value);
  position = Math.max(0, Math.min(wanted, passages.length - 1));
  byId('passages').hidden = passages.length < 2;
  // A button that is truly disabled would drop the keyboard's focus.
  byId('previous').ariaDisabled = String(position === 0);
  byId('next').ariaDisabled = String(position === passages.length - 1);
  fill(byId('position'), `Part ${position + 1} of ${passages.length}`);
  results.show(passages[position] ?? '', options);
}

function chooseData(): void {
  const data = dialect.value === OWN ? { pack } : { dialect: dialect.value as Dialect | 'auto' };
  options = { ...data, model: model.value as DataOptions['model'] };
  show();
}

function showExample(code: string, example: string): void {
  text.value = example;
  if (dialect.value === 'auto' || dialect.value === code) return show();
  dialect.value = code;
  chooseData();
}

function usePack(built: UserPack, title: string, example = text.value): void {
  pack = built;
  dialect.querySelector(`[value=${OWN}]`)?.remove();
  dialect.add(new Option(title, OWN, false, true));
  model.value = 'fast';
  text.value = example;
  chooseData();
  byId('input').scrollIntoView({ block: 'nearest' });
}

fill(dialect, new Option('Detect', 'auto'), ...dialectOptions());
fill(
  byId('examples'),
  element('span', { class: 'note' }, 'Examples'),
  ...Object.entries(DIALECTS).map(([code, { name, example }]) => button(name, () => showExample(code, example))),
);
text.addEventListener('input', () => {
  clearTimeout(typing);
  typing = setTimeout(() => show(), PAUSE);
});
dialect.addEventListener('change', chooseData);
model.addEventListener('change', chooseData);
byId('previous').addEventListener('click', () => show(position - 1));
byId('next').addEventListener('click', () => show(position + 1));
new Builder(usePack);

text.value ||= DIALECTS.egy.example;
chooseData();
