import { groupBy, stripMarks } from '@lahja/core';
import { senses } from '../glosses';
import { addForms, FEMININE, FEMININE_PLURAL, MASCULINE_PLURAL, newLexeme, type Lexeme } from '../lexeme';
import { sharesConsonants } from '../plural-patterns';
import { isVowelled, isWord, letters, suffixed, withoutArticle, withoutEnding } from '../spelling';
import { readTsv } from './files';

interface Cell {
  lemma: string;
  form: string;
  tags: string[];
}

const PARTS_OF_SPEECH: Record<string, string> = { N: 'noun', ADJ: 'adj', V: 'verb' };

/** UniMorph's lexemes in one language. Forms keep the source's vowels, which Gulf nominals lack. */
export function readUnimorph(data: string, language: 'ara' | 'arz' | 'afb', spell: (word: string) => string): Lexeme[] {
  const glossRows = language === 'ara' ? [] : readTsv(data, `unimorph/${language}.gloss.tsv`);
  const glosses = groupBy(glossRows, ([lemma, tag]) => `${lemma} ${tag}`);
  const cells = readTsv(data, `unimorph/${language}.tsv`).map(([lemma = '', form = '', tags = '']) => ({
    lemma,
    form,
    tags: tags.split(';').map((tag) => tag.trim()),
  }));
  return [...groupBy(cells, ({ lemma, tags }) => `${lemma} ${tags[0]}`)].flatMap(([key, paradigm]) => {
    const [written = '', tag = ''] = key.split(' ');
    const lemma = spell(written.replace(/[-_].*/, ''));
    const pos = paradigm.some(({ tags }) => tags.includes('CMPR')) ? 'adj_comp' : PARTS_OF_SPEECH[tag];
    if (!pos || !isWord(lemma)) return [];
    const lexeme = newLexeme(lemma, pos, { glosses: glosses.get(key)?.flatMap((row) => senses(row[2] ?? '')) ?? [] });
    for (const cell of paradigm) (pos === 'verb' ? addImperfect : addNominalForm)(lexeme, cell, spell);
    // Some lemmas are spelled as they are spoken, unlike every one of their forms: قَنُونِي for قانُونِي.
    const stem = letters(lemma).replace(/[ةىياء]$/, '');
    const isUsed =
      pos === 'verb' ||
      lexeme.forms.pl?.some((plural) => !plural.endsWith(FEMININE)) ||
      paradigm.some(({ form }) => stripMarks(form).replace(/[أإ]/g, 'ا').includes(stem.replace(/[أإ]/g, 'ا')));
    return isUsed && !/^الْ/.test(lemma) ? lexeme : [];
  });
}

function addImperfect(lexeme: Lexeme, { form, tags }: Cell, spell: (word: string) => string): void {
  if (!['IPFV', 'MASC', 'SG', '3'].every((tag) => tags.includes(tag)) || !form.startsWith('ي')) return;
  addForms(lexeme, 'impf', isVowelled(form) ? spell(withoutEnding(form)) : form);
}

/** Forms are classed by their shape, since many broken plurals are tagged as singular. */
function addNominalForm(lexeme: Lexeme, { form, tags }: Cell, spell: (word: string) => string): void {
  if (tags.includes('DU') || tags.includes('PSSD')) return;
  const bare = withoutEnding(tags.includes('DEF') ? withoutArticle(form) : form);
  if (!isWord(bare) || form.endsWith('ٍ')) return;
  const { lemma, pos } = lexeme;
  const typed = letters(bare);
  const stem = isVowelled(bare) ? spell(bare) : bare;
  if (typed === letters(lemma)) {
    const marked = lemma.endsWith(FEMININE);
    if (pos === 'noun' && !marked && tags.includes('FEM') && tags.includes('SG') && tags.includes('NHUM'))
      addForms(lexeme, 'gen', 'f');
  } else if (typed === suffixed(lemma, FEMININE)) {
    if (pos === 'noun' && tags.includes('FEM') && !tags.includes('NHUM')) addForms(lexeme, 'f', FEMININE);
  } else if (typed === suffixed(lemma, FEMININE_PLURAL)) {
    if (pos === 'noun' && !tags.includes('HUM')) addForms(lexeme, 'pl', FEMININE_PLURAL);
  } else if (typed === suffixed(lemma, 'ين') || typed === suffixed(lemma, 'ون')) {
    if (pos === 'noun' && tags.includes('PL') && !lemma.endsWith(FEMININE)) addForms(lexeme, 'pl', MASCULINE_PLURAL);
  } else if (sharesConsonants(lemma, stem)) {
    if (pos !== 'noun' && /^[اأ]/.test(lemma) && /^[^اأ]..(اء|ا|ى|ة)$/.test(typed)) {
      if (isVowelled(stem) && !stem.endsWith(FEMININE)) addForms(lexeme, 'f', stem);
    } else if (!typed.startsWith(letters(lemma))) addForms(lexeme, 'pl', stem);
    else if (typed.endsWith('ان') && tags.includes('PL')) addForms(lexeme, 'pl', stem);
  }
}
