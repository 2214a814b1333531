import {
  formatFeatures,
  Lexicon,
  LexiconAnalyzer,
  layerLexicons,
  LexiconGenerator,
  realize,
  writeLexicon,
} from '@lahja/core';
import { compileToy } from '../../../../fixtures/toy/compile';
import { compileLexicon } from '../compile/compile';
import { Predictor } from './predictor';
import { readCorpus } from '../corpus';
import { cutLike } from './alignment';
import { Induction, type InducedSource, type InductionOptions } from './induce';
import { findStems } from './stem-finder';

/** Builds from a table whose cells are separated by bars, and returns each word's readings as `lemma features`. */
async function built(
  rows: string[],
  options: InductionOptions = {},
): Promise<{ source: InducedSource; read(word: string): string[] }> {
  const corpus = await readCorpus('mine.tsv', new TextEncoder().encode(rows.join('\n').replaceAll('|', '\t')));
  const source = new Induction([corpus], options).source();
  const own = new Lexicon('mine', writeLexicon(compileLexicon(source, options.bases)));
  const analyzer = new LexiconAnalyzer(layerLexicons([own], options.bases));
  const read = (word: string): string[] =>
    analyzer
      .candidates(word)
      .filter((candidate) => candidate.source !== 'guess')
      .map(realize)
      .map(({ lemma, features }) => `${lemma} ${formatFeatures(features)}`.trim());
  return { source, read };
}

const TAGGED = [
  'word|coda|lemma|pos|features',
  'قال|-|قال|verb|asp:p per:3 num:s',
  'يقول|-|قال|verb|asp:i per:3 num:s',
  'قالوا|-|قال|verb|asp:p per:3 num:p',
  'شافها|-|شاف|verb|asp:p per:3 num:s enc0:3fs_dobj',
  'وقام|-|قام|verb|asp:p per:3 num:s prc2:wa_conj',
  'المدرسة|-|مَدْرَسَة|noun|num:s prc0:Al_det',
  'جامعتنا|-|جامْعَة|noun|num:s enc0:1p_poss',
  'جامعات|-|جامْعَة|noun|num:p',
  'ثوبو|ثوبه|ثَوْب|noun|num:s enc0:3ms_poss',
  'بابو|بابه|باب|noun|num:s enc0:3ms_poss',
  'بابكو|بابكم|باب|noun|num:s enc0:2p_poss',
  'توب|ثوب|ثَوْب|noun|num:s',
  'توب|ثوب|ثَوْب|noun|num:s',
];

test.each([
  ['والمدارس', 'مَدْرَسَة', 'مدارس'],
  ['بيقولولك', 'قال', 'قول'],
  ['مدرستنا', 'مَدْرَسَة', 'مدرس'],
  ['انا', 'هُوَ', 'انا'],
])('the stem of %s, whose lemma is %s, is %s', (letters, lemma, stem) => {
  const [{ start, end }] = findStems([{ letters, lemma }]);
  expect(letters.slice(start, end)).toBe(stem);
});

test('a typed word is cut like its conventional spelling', () => {
  expect(cutLike('لهلوكت', ['لهال', '', 'وقت'])).toEqual(['لهل', '', 'وكت']);
});

test.each([
  ['a gap filled from another class', 'يشوف', 'شاف asp:i per:3 num:s'],
  ['clitics from other words', 'وشافوها', 'شاف asp:p per:3 num:p prc2:wa_conj enc0:3fs_dobj'],
  ['a feminine before a pronoun', 'مدرستنا', 'مَدْرَسَة num:s enc0:1p_poss'],
  ['a sound plural', 'المدرسات', 'مَدْرَسَة num:p prc0:Al_det'],
  ['a suffix typed so twice', 'مدرستو', 'مَدْرَسَة num:s enc0:3ms_poss'],
  ['a stem typed so twice', 'التوب', 'ثَوْب num:s prc0:Al_det'],
  ['a spelling seen once, in its own word', 'بابكو', 'باب num:s enc0:2p_poss'],
])('completion gives %s: %s', async (_, word, reading) => {
  expect((await built(TAGGED)).read(word)).toContain(reading);
});

test('a spelling seen once is not extended', async () => {
  expect((await built(TAGGED)).read('ثوبكو')).toEqual([]);
});

test('without completion, only the words seen are known', async () => {
  const { read } = await built(TAGGED, { completion: false });
  expect(['شافها', 'توب', 'شاف', 'يشوف'].map((word) => read(word).length)).toEqual([1, 1, 0, 0]);
});

test('words and lemmas alone give affixes and stem changes', async () => {
  const pairs = 'بيقول|قال بيروح|راح قال|قال شاف|شاف بيكتب|كتب البيت|بيت الباب|باب القلم|قلم بيتها|بيت بابها|باب';
  const { read } = await built(['word|lemma', ...pairs.split(' ')]);
  expect(read('بيشوف')).toEqual(['شاف prc:بي']);
  expect(read('قلمها')).toEqual(['قلم enc:ها']);
});

test('a word may lack any layer', async () => {
  const { read } = await built([...TAGGED, 'البيت|-|بيت|-|-', 'شوية|-|-|adv|-', 'مجهول|-|-|-|-']);
  expect(['البيت', 'شوية', 'مجهول'].map((word) => read(word)[0]?.split(' ')[0])).toEqual(['بيت', 'شوية', undefined]);
});

test("the corpus's lemma spelling wins in a form that only the base has, and its clitics extend the base's stems", async () => {
  const { lexicon } = await compileToy();
  const { read } = await built(['word|lemma', 'هالكتاب|كْتاب', 'هالدرس|دَرْس', 'كتاب|كْتاب'], { bases: [lexicon] });
  expect(read('الكتب')).toContainEqual(expect.stringMatching(/^كْتاب .*num:p/));
  expect(read('هالشمس')).toContainEqual(expect.stringMatching(/^شَمْس .*prc:هال/));
});

test('a lemma never seen gets a predicted class', async () => {
  const tables = new Predictor((await built(TAGGED)).source).lexiconOf('باس', 'verb');
  const forms = new LexiconGenerator([new Lexicon('mine', writeLexicon(tables))]).paradigm('باس');
  expect(forms.map(({ coda }) => coda).sort()).toEqual(['باس', 'باسوا', 'يبوس']);
});

test('a corpus with no labels is an error', async () => {
  await expect(built(['word|lemma', 'كتب|-'])).rejects.toThrow('mine.tsv: expected Arabic words with a lemma');
});
