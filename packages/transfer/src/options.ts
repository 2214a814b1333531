import { checkOptions, LahjaError, SCHEMES, show, type Selection, type TranslateOptions } from '@lahja/core';
import { MAX_N_BEST } from '@lahja/lm';

const SELECTIONS: readonly Selection[] = ['auto', 'marked', 'dialect-only', 'ambiguous', 'dictionary', 'all'];

const RULES = {
  pretokenized: 'boolean',
  select: 'any',
  words: 'any',
  leave: 'any',
  top: 'count',
  map: 'boolean',
  lattice: 'boolean',
  scheme: SCHEMES,
  normalizeAlefYa: 'boolean',
  languageModel: 'any',
  tables: 'any',
} as const;

/** Whether a value names a file or a URL. */
export function isPlace(value: unknown): value is string | URL {
  return typeof value === 'string' || typeof (value as URL | null)?.href === 'string';
}

const checkedLists = new WeakSet<object>();

function isWordList(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  if (!checkedLists.has(value) && value.every((word) => typeof word === 'string')) checkedLists.add(value);
  return checkedLists.has(value);
}

export function checkTranslateOptions(options: TranslateOptions): void {
  checkOptions(options, RULES);
  const expect = (name: keyof TranslateOptions, what: string, test: (value: unknown) => boolean): void => {
    if (options[name] === undefined || test(options[name])) return;
    throw new LahjaError('bad-option', `Expected ${what} for the option ${name}, got ${show(options[name])}.`);
  };
  for (const selection of [options.select].flat()) checkOptions({ selection }, { selection: SELECTIONS });
  expect('words', 'an array of words', isWordList);
  expect('leave', 'an array of words', isWordList);
  expect('top', `at most ${MAX_N_BEST}`, (top) => (top as number) <= MAX_N_BEST);
  expect(
    'languageModel',
    'a file, a URL, bytes or a model',
    (it) => isPlace(it) || ArrayBuffer.isView(it) || typeof (it as { score?: unknown } | null)?.score === 'function',
  );
  expect(
    'tables',
    'an array of files, URLs or { name, text }',
    (tables) => Array.isArray(tables) && tables.every((it) => isPlace(it) || typeof it?.text === 'string'),
  );
}
