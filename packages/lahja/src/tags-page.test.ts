import { readFileSync } from 'node:fs';
import { FEATURES, Lexicon, PARTS_OF_SPEECH, readSection, type Analysis } from '@lahja/core';
import { analyze, type Dialect } from './index';
import { DIALECTS, SHIPPED_PACKS } from './shipped';

jest.setTimeout(30_000);

const ROLES = ['enc0:…_dobj', 'enc0:…_poss', 'enc0:…_pron', 'enc1:…_iobj'];
const UNUSED = '–';

/** Each value on the page, with its example and the example's dialect. A row of pronouns has one for each role. */
const EXAMPLES = readFileSync('docs/tags.md', 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('`', '')))
  .flatMap(([, value, , ...cells]) => {
    const dialect = cells.at(-2) as Dialect;
    if (!DIALECTS.includes(dialect)) return [];
    const values = /^\d/.test(value) ? ROLES.map((role) => role.replace('…', value)) : [value];
    return values.map((it, at) => [it, cells[at], dialect] as const);
  });

function fits(value: string, label: string): boolean {
  return value.includes('…') ? new RegExp(`^${value.replace('…', '\\w+')}$`).test(label) : value === label;
}

function labelsOf({ pos, features, segments }: Analysis): string[] {
  return [...Object.entries({ pos, ...features }).map((it) => it.join(':')), ...segments.map(({ tag }) => tag)];
}

test('the page has every part of speech and feature value, and no other', () => {
  const inventory = Object.entries({ pos: PARTS_OF_SPEECH, ...FEATURES }).flatMap(([name, values]) =>
    Object.keys(values).map((value) => `${name}:${value}`),
  );
  const listed = EXAMPLES.map(([value]) => value).filter((value) => /^[a-z]/.test(value));
  expect(listed.sort()).toEqual(inventory.sort());
});

test.each(DIALECTS)('the page has every tag of %s', async (dialect) => {
  const pack = SHIPPED_PACKS.find(({ manifest }) => manifest.name === dialect)!;
  const lexicon = new Lexicon(dialect, await readSection(pack, 'lexicon'));
  const tags = new Set<string>();
  for (const affixes of [lexicon.prefixes, lexicon.suffixes]) {
    for (let at = 0; at < affixes.size; at++) {
      for (const { form, tag } of affixes.at(at).morphs) if (tag !== '' && /[ء-ي]/.test(form)) tags.add(tag);
    }
  }
  const firstWithLabel = new Map<number, number>();
  lexicon.stems.label.forEach((label, at) => firstWithLabel.has(label) || firstWithLabel.set(label, at));
  for (const at of firstWithLabel.values()) tags.add(lexicon.stem(at).tag);
  expect([...tags].filter((tag) => !EXAMPLES.some(([value]) => fits(value, tag)))).toEqual([]);
});

test.each(EXAMPLES.filter(([, word]) => word !== UNUSED))('%s is in %s (%s)', async (value, word, dialect) => {
  const { tokens } = await analyze(word, { dialect, model: 'fast' });
  const labels = tokens[0].analyses.filter(({ source }) => source !== 'guess').flatMap(labelsOf);
  expect(labels.filter((label) => fits(value, label))).not.toEqual([]);
});
