import { msaImperfect } from '../imperfect';
import { addForms, FEMININE, MASCULINE_PLURAL, type Lexeme } from '../lexeme';
import { fromCamel, letters, msaSpelling } from '../spelling';
import { readStems, stemLexeme, type StemRow } from './camel-morph';

const NOMINAL_TABLES = ['Adj', 'Adj-Comp', 'Adj-Num', 'Noun-Num', 'Noun-Quant', 'Noun-Prop'];

/** What a nominal's condition says was cut off its stem. */
const ENDINGS: [RegExp, string][] = [
  [/^#iy$/, 'iy'],
  [/^#A}iy$/, '}iy'],
  [/^#aY/, 'aY'],
  [/^#aA/, 'A'],
  [/^#a>$/, 'a>'],
  [/^#(A'|o'|w')/, "'"],
];

/** One lexeme for each imperfect, under the source's key for it (`katab-u`). */
export function readMsaVerbs(data: string): { key: string; lexeme: Lexeme }[] {
  return readStems(data, 'camel-morph-msa/MSA-Verb-LEX-IV.csv')
    .filter((row) => !row.suffixes.includes('c-suff'))
    .map((row) => {
      const lexeme = stemLexeme(row, msaSpelling);
      addForms(lexeme, 'impf', msaImperfect(row.stem, row.conditions));
      return { key: row.lemma, lexeme };
    });
}

/** Adjectives, numerals, quantifiers and names: a lexeme for each stem, to be merged by lemma. */
export function readMsaNominals(data: string): Lexeme[] {
  return NOMINAL_TABLES.flatMap((table) => readStems(data, `camel-morph-msa/MSA-${table}-LEX.csv`))
    .filter((row) => !isCaseVariant(row))
    .map(nominal);
}

/** The letters of the function words, which other sources sometimes tag as nouns. */
export function readMsaFunctionWords(data: string): Set<string> {
  return new Set(readStems(data, 'camel-morph-msa/MSA-Other-LEX.csv').map((row) => letters(fromCamel(row.lemma))));
}

/** The hundreds are listed once for each case vowel inside them: ثَلاثُمِئَة, ثَلاثَمِئَة, ثَلاثِمِئَة. */
function isCaseVariant({ conditions, features }: StemRow): boolean {
  return conditions.includes('X100') && !(features.includes('cas:n') && features.includes('pos:noun_num'));
}

function nominal(row: StemRow): Lexeme {
  const lexeme = stemLexeme(row, msaSpelling);
  const form = stemForm(row);
  // The source leaves out the shadda that the article puts on a sun letter: عَبْدالنّاصِر.
  lexeme.lemma = lexeme.lemma.replace(/(?<=^عَبْد.?ال)ْ([تثدذرزسشصضطظلن][َُِ]?)(?![َُِ]?ّ)/, '$1ّ');
  const has = (feature: string): boolean => row.features.includes(feature);
  if (form === lexeme.lemma || lexeme.pos === 'noun_prop') {
    if (row.conditions.includes('#dip')) addForms(lexeme, 'dip', 'yes');
    if (has('gen:f') && !form.endsWith(FEMININE)) addForms(lexeme, 'gen', 'f');
    if (has('gen:m') && form.endsWith(FEMININE)) addForms(lexeme, 'gen', 'm');
    if (has('num:p')) addForms(lexeme, 'num', 'p');
    if (lexeme.pos !== 'adj' && row.suffixes.includes('MS')) {
      if (row.suffixes.includes('FS')) addForms(lexeme, 'f', FEMININE);
      if (row.suffixes.includes('MP')) addForms(lexeme, 'pl', MASCULINE_PLURAL);
    }
  } else if (has('num:p') || (row.suffixes.join() === 'MS' && !has('gen:f'))) {
    addForms(lexeme, 'pl', form);
    lexeme.glosses = [];
  } else if (has('gen:f')) addForms(lexeme, 'f', form);
  return lexeme;
}

function stemForm({ stem, conditions, suffixes }: StemRow): string {
  if (suffixes[0] === 'FS') return msaSpelling(fromCamel(stem + (/^#a[AY]/.test(conditions.join()) ? 'Ap' : 'ap')));
  if (suffixes[0] === 'MP') return msaSpelling(fromCamel(`${stem}uwn`));
  const ending = ENDINGS.find(([condition]) => conditions.some((name) => condition.test(name)));
  return msaSpelling(fromCamel(stem + (ending?.[1] ?? '')));
}
