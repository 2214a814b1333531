import { groupBy } from '@lahja/core';
import { senses } from '../glosses';
import { addForms, FEMININE, FEMININE_PLURAL, MASCULINE_PLURAL, newLexeme, type Lexeme } from '../lexeme';
import { dialectSpelling, isWord, letters, rootSpelling, suffixed } from '../spelling';
import { readTsv } from './files';

interface Row {
  entry: string;
  root: string;
  head: string;
  form: string;
  pos: string;
  feature: string;
  gloss: string;
}

const PARTS_OF_SPEECH: Record<string, string> = {
  verb: 'verb',
  noun: 'noun',
  adj: 'adj',
  'adj/noun': 'adj',
  noun_act: 'adj',
  noun_pass: 'adj',
  adj_comp: 'adj_comp',
  adj_num: 'adj_num',
  noun_num: 'noun_num',
  noun_quant: 'noun_quant',
  noun_prop: 'noun_prop',
  adv: 'adv',
  interj: 'interj',
};

/** Maknuune's single words in the open classes, with their imperfects, plurals and feminines. */
export function readMaknuune(data: string): Lexeme[] {
  const rows = readTsv(data, 'maknuune/maknuune.tsv')
    .map(([entry = '', root = '', head = '', form = '', , pos = '', feature = '', , gloss = '']) => ({
      entry,
      root,
      head,
      form,
      pos,
      feature,
      gloss,
    }))
    .filter(({ head, form, pos }) => pos in PARTS_OF_SPEECH && isWord(head) && isWord(form));
  return [...groupBy(rows, (row) => `${row.entry} ${PARTS_OF_SPEECH[row.pos]}`).values()].flatMap(entryLexeme);
}

function entryLexeme(rows: Row[]): Lexeme[] {
  const [first] = rows;
  if (!first) return [];
  const lexeme = newLexeme(dialectSpelling(first.head), PARTS_OF_SPEECH[first.pos] ?? '', {
    root: rootSpelling(first.root),
    glosses: [...new Set(rows.flatMap((row) => senses(row.gloss)))],
  });
  const forms = (...features: string[]): string[] =>
    rows.filter((row) => features.includes(row.feature)).map((row) => dialectSpelling(row.form));
  if (lexeme.pos === 'verb') {
    const imperfects = forms('i.').filter((form) => form.startsWith('ي'));
    addForms(lexeme, 'impf', ...imperfects);
    // Only a verb that loses its hamza has an imperative that the imperfect does not give: ياكُل, كُل.
    if (imperfects.some((form) => form.startsWith('يا'))) addForms(lexeme, 'imp', ...forms('c.'));
    return imperfects.length > 0 ? [lexeme] : [];
  }
  if (first.pos === 'noun_act') addForms(lexeme, 'takes', 'object', 'dative');
  for (const form of forms('f.')) addFeminine(lexeme, form);
  for (const form of forms('pl.', 'pl', 'f.pl.')) {
    if (form !== lexeme.lemma) addPlural(lexeme, form);
    else if (forms('m.', 'f.').length === 0) addForms(lexeme, 'num', 'p');
  }
  return [lexeme];
}

function addFeminine(lexeme: Lexeme, form: string): void {
  if (letters(form) === letters(lexeme.lemma)) {
    if (lexeme.pos.startsWith('noun') && !form.endsWith(FEMININE)) addForms(lexeme, 'gen', 'f');
  } else if (letters(form) !== suffixed(lexeme.lemma, FEMININE)) addForms(lexeme, 'f', form);
  else if (lexeme.pos !== 'adj') addForms(lexeme, 'f', FEMININE);
}

function addPlural(lexeme: Lexeme, form: string): void {
  const sound = [FEMININE_PLURAL, MASCULINE_PLURAL].find((suffix) =>
    [suffixed(lexeme.lemma, suffix), letters(lexeme.lemma) + suffix].includes(letters(form)),
  );
  if (!sound || lexeme.pos !== 'adj') addForms(lexeme, 'pl', sound ?? form);
}
