import {
  readRows,
  SPELLING_PLACES,
  toWorkingForm,
  type JoinRule,
  type Morph,
  type Row,
  type SpellingRule,
  type TableFile,
} from '@lahja/core';
import { GRAMMAR_COLUMNS, type Grammar, type GrammarTable, type Need, type Rewriting, type Slot } from './grammar';
import type { Inventory } from './inventory';
import { readPattern, readTemplate } from './patterns';

export function readGrammar(tables: Partial<Record<GrammarTable, TableFile[]>>, inventory: Inventory): Grammar {
  const rows = <Table extends GrammarTable>(table: Table): Row<(typeof GRAMMAR_COLUMNS)[Table][number]>[] =>
    readRows(tables[table] ?? [], GRAMMAR_COLUMNS[table]);

  const paradigms = new Map<string, Slot[]>();
  for (const row of rows('paradigms')) {
    const { paradigm, prefix, suffix, features, needs, then } = row.cells;
    if (!paradigms.has(paradigm)) paradigms.set(paradigm, []);
    paradigms.get(paradigm)!.push({
      prefix: readMorphs(row, prefix, row.cells['prefix tag']),
      suffix: readMorphs(row, suffix, row.cells['suffix tag']),
      features: inventory.features(row, features),
      needs: readNeeds(row, needs, inventory),
      then,
    });
  }
  const paradigmNames = [...paradigms.keys()];
  const leadsTo = (from: string, goal: string, seen = new Set<string>()): boolean =>
    from === goal ||
    (!seen.has(from) && (paradigms.get(from) ?? []).some(({ then }) => leadsTo(then, goal, seen.add(from))));
  for (const row of rows('paradigms').filter(({ cells }) => cells.then !== '')) {
    const { paradigm, then } = row.cells;
    if (leadsTo(row.choice(then, paradigmNames, 'a paradigm'), paradigm))
      row.fail(`"${then}" leads back to "${paradigm}".`);
  }

  return {
    paradigms,
    parts: rows('parts').flatMap((row) =>
      row.list('from').map((from) => ({
        ...readRewriting(row, from, row.cells.template, inventory),
        part: row.cells.part.replace('*', from),
      })),
    ),
    classes: rows('classes').flatMap((row) =>
      row.list('part').map((from) => ({
        ...readRewriting(row, from, row.cells.stem, inventory),
        name: row.cells.class,
        paradigms: row.list('paradigms').map((name) => row.choice(name, paradigmNames, 'a paradigm')),
        takes: row.list('takes'),
        features: inventory.features(row, row.cells.features),
        cost: row.cost('cost'),
      })),
    ),
    clitics: rows('clitics').map((row) => ({
      position:
        row.number('position') || row.fail('expected a position below zero, before the stem, or above it, after.'),
      morphs: readMorphs(row, row.cells.form, row.cells.tag),
      features: inventory.features(row, row.cells.features),
      hosts: row.list('hosts'),
      needs: readNeeds(row, row.cells.needs, inventory),
    })),
    joins: rows('joins').map(readJoin),
    variants: rows('variants').flatMap((row) =>
      row.list('typed').map((typed) => ({
        form: readForm(row.cells.form),
        tag: row.cells.tag,
        typed: readForm(typed),
        cost: row.cost('cost'),
      })),
    ),
    spellings: rows('spellings').flatMap((row) =>
      row.list('conventional').map((conventional) => readSpelling(row, conventional)),
    ),
  };
}

/** In tables, `0` is nothing and `_` is a space. */
function readForm(text: string): string {
  return text === '0' ? '' : toWorkingForm(text).replaceAll('_', ' ');
}

function readMorphs(row: Row, forms: string, tags: string): Morph[] {
  if (forms === '') return [];
  const [formList, tagList] = [forms.split('+'), tags.split('+')];
  if (tags === '' || formList.length !== tagList.length) row.fail(`expected a tag for each morph of "${forms}".`);
  return formList.map((form, at) => ({ form: readForm(form), tag: tagList[at] }));
}

export function readNeeds(row: Row, text: string, inventory: Inventory): Need[] {
  return Object.entries(row.pairs(text)).map(([feature, listed]) => {
    const values = listed.replace(/^!/, '').split(',');
    for (const value of values) inventory.check(row, feature, value === '0' || value === '*' ? undefined : value);
    return { feature, values, negated: listed.startsWith('!') };
  });
}

function readRewriting(
  row: Row<'pos' | 'pattern' | 'when'>,
  from: string,
  template: string,
  inventory: Inventory,
): Rewriting {
  const pattern = row.cells.pattern || 'ـ';
  return {
    pos: row.list('pos').map((pos) => inventory.pos(row, pos)),
    from,
    pattern: readPattern(row, pattern),
    replacement: readTemplate(row, pattern, template) || (template === '' ? '$&' : ''),
    when: Object.entries(row.pairs(row.cells.when)).map(([part, wanted]) => ({
      part,
      pattern: wanted === '-' ? undefined : readPattern(row, wanted),
    })),
  };
}

function readJoin(row: Row<(typeof GRAMMAR_COLUMNS)['joins'][number]>): JoinRule {
  const [left, right, newLeft, newRight] = (['left', 'right', 'new left', 'new right'] as const).map((column) =>
    row.cells[column].replaceAll('_', ' '),
  );
  for (const pattern of [left, right]) readPattern(row, pattern);
  readTemplate(row, left, newLeft);
  readTemplate(row, right, newRight);
  if ((newLeft && !left) || (newRight && !right)) row.fail('a side that changes needs a pattern.');
  return { left, right, leftTags: row.list('left tags'), rightTags: row.list('right tags'), newLeft, newRight };
}

function readSpelling(row: Row<'typed' | 'where' | 'cost'>, conventional: string): SpellingRule {
  const typed = readForm(row.cells.typed);
  const cost = row.cost('cost', 0.1);
  if (typed + readForm(conventional) === '') row.fail('expected typed or conventional letters, got neither.');
  const where = row.choice(row.cells.where, SPELLING_PLACES, 'a place in a word');
  return { typed, conventional: readForm(conventional), where, cost };
}
