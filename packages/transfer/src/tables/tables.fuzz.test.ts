import { expectToCope, expectToDoubt, FUZZ_TIMEOUT, mutatedText } from '../../../../fixtures/mutations';
import { compileRule } from '../rules/rule';
import { readTables } from './tables';

jest.setTimeout(FUZZ_TIMEOUT);

const TABLES: Record<string, string[]> = {
  rules: [
    'rule | match | result | weight | example | msa',
    'negated | [pos:verb asp:p prc0:mA_neg] | لم *1[asp:i mod:j prc0:0];ما 1 | 0.5 | - | -',
    'want | (pos:punc sentence:question) [lemma:@want] [pos:verb] | 2[per:$3] أن 3[mod:s] | 1 | - | -',
  ],
  sets: ['set | members', 'want | عايز بد'],
  dictionary: ['lemma | pos | msa | msa pos', 'شاف | verb | رَأَى; شاهَد | verb'],
  phrases: ['phrase | msa | together | seen', 'مش كده | أليس كذلك | 3 | 4'],
  cognates: ['cognate | msa | pos', '^اِتْ(.) | تَ$1 | verb'],
  weights: ['feature | weight', 'model | 0.5'],
};
const FILES = Object.entries(TABLES).map(([name, rows]) => ({ name, text: rows.join('\n').replaceAll(' | ', '\t') }));

function compile(files: typeof FILES): unknown[] {
  const { rules, sets } = readTables(files);
  return rules.map((row) => compileRule(row, sets));
}

test('the tables are valid as they stand', () => {
  expect(compile(FILES)).toHaveLength(2);
});

test.each(FILES)('a damaged table of $name compiles or is refused', ({ name, text }) =>
  expectToCope(
    mutatedText(text),
    (changed) => compile(FILES.map((file) => (file.name === name ? { name, text: changed } : file))),
    name === 'rules' ? 300 : 40,
  ),
);

test('a huge slot number allocates nothing', () =>
  expectToDoubt((size) =>
    compile(FILES.map(({ name, text }) => ({ name, text: text.replace('$3', () => `$${size}`) }))),
  ));
