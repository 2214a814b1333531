import { readFileSync } from 'node:fs';
import {
  formatFeatures,
  Lexicon,
  LexiconAnalyzer,
  LexiconGenerator,
  realize,
  stripMarks,
  writeLexicon,
  type Analysis,
} from '@lahja/core';
import { compileToy } from '../../../../fixtures/toy/compile';
import { fromAlmor, readAlmor, toAlmor } from '.';

const TINY = readFileSync('fixtures/almor/tiny.db', 'utf8');

function imported(text: string): Lexicon {
  return new Lexicon('tiny', writeLexicon(fromAlmor(readAlmor('tiny.db', text)).tables));
}

function analyses(lexicon: Lexicon, word: string, backoff = false): Analysis[] {
  return new LexiconAnalyzer([lexicon], { backoff }).candidates(word).map(realize);
}

function summary({ diac, lemma, pos, features }: Analysis): string {
  const own = Object.entries(features).filter(([name]) => !name.startsWith('form_'));
  return `${diac} ${lemma} ${pos} ${formatFeatures(Object.fromEntries(own))}`.trim().normalize('NFC');
}

const tiny = imported(TINY);

const WORDS: [rule: string, word: string, expected: string[]][] = [
  ['# doubles a sun letter', 'والشمس', ['وَالشَّمْس شَمْس noun gen:f num:s prc2:w_conj prc0:Al_det']],
  ['# goes before a moon letter', 'الكتب', ['الكُتُب كِتاب noun gen:m num:p prc0:Al_det']],
  ['a lemma ends at - or _', 'كتب', ['كُتُب كِتاب noun gen:m num:p', 'كَتَب كَتَب verb asp:p gen:m num:s']],
  [
    'gender falls back on the form',
    'معلمة',
    ['مُعَلِّمَة مُعَلِّم noun gen:f num:s', 'مُعَلِّمُهُ مُعَلِّم noun gen:m num:s enc0:3ms_poss'],
  ],
  ["a stem's own gender stands", 'خليفة', ['خَلِيفَة خَلِيفَة noun gen:m num:s']],
  ['no fatha comes between ا and ة', 'حياة', ['حَياة حَياة noun gen:f num:s']],
  ['a suffix changes the part of speech and takes features away', 'وقتما', ['وَقْتَما وَقْت conj_sub']],
  ['ٱ is written ا', 'ابن', ['اِبْن ٱِبْن noun gen:m num:s']],
  ['hamza and ى are folded', 'ألي', ['إِلَى إِلَى prep']],
  ['all three tables must agree', 'الكتبه', []],
];

describe('an imported database', () => {
  test.each(WORDS)('%s: %s', (_, word, expected) => {
    expect(analyses(tiny, word).map(summary).sort()).toEqual(expected.map((it) => it.normalize('NFC')).sort());
  });

  test('splits its affixes into morphs', () => {
    const [{ segments }] = analyses(tiny, 'ومعلمته');
    expect(segments.map(({ text, tag }) => `${text}/${tag}`)).toEqual([
      'و/CONJ',
      'معلم/NOUN',
      'ت/NSUFF_FEM_SG',
      'ه/POSS_PRON_3MS',
    ]);
  });

  test('keeps roots and glosses', () => {
    expect(analyses(tiny, 'كتب')).toContainEqual(expect.objectContaining({ root: 'كتب', gloss: 'write down' }));
  });

  test('guesses by its back-off stems', () => {
    expect(analyses(tiny, 'ولندن', true)).toContainEqual(expect.objectContaining({ lemma: 'لندن', source: 'guess' }));
  });

  test('generates', () => {
    const [form] = new LexiconGenerator([tiny]).generate('معلم', { gen: 'f', enc0: '3ms_poss' });
    expect(form.diac).toBe('مُعَلِّمَتُهُ'.normalize('NFC'));
  });

  test('declares the values that it defines', () => {
    const { declares } = fromAlmor(readAlmor('tiny.db', TINY));
    expect(declares).toMatchObject({ prc2: ['w_conj'], enc0: ['3ms_poss', '3ms_pron'], form_gen: ['f', 'm'] });
    expect(Object.keys(declares)).not.toContain('diac');
  });

  test('reads the same with a byte-order mark and CRLF', () => {
    const bytes = new TextEncoder().encode(`\ufeff${TINY.replaceAll('\n', '\r\n')}`);
    expect(readAlmor('tiny.db', bytes)).toEqual(readAlmor('tiny.db', TINY));
  });
});

test.each([
  ['###DEFINES###', 'word\tlemma', /expected ###DEFINES###/],
  ['DEFINE asp', 'DEFINED asp', /expected a line such as/],
  ['###ORDER###', '###STEMS###', /out of place/],
  ['و\tAnd\t', 'و And\t', /got 1 tabs/],
  ['gloss:sun', 'gloss:the sun', /expected feature:value, got "sun"/],
  ['lex:وَقْت_1 ', '', /وقت has no lex/],
  ['The Bare', 'The', /expected two categories/],
])('an error names the line where %j became %j', (good, bad, message) => {
  const line = TINY.split(good)[0].split('\n').length;
  const read = (): unknown => readAlmor('tiny.db', TINY.replace(good, bad));
  expect(read).toThrow(message);
  expect(read).toThrow(`tiny.db:${line}: `);
});

test.each(['', TINY.split('###TABLE BC###')[0]])('a truncated file is an error', (text) => {
  expect(() => readAlmor('tiny.db', text)).toThrow(/tiny.db:\d+: the file ends before/);
});

describe('an export', () => {
  const again = (lexicon: Lexicon): Lexicon => imported([...toAlmor([lexicon])].join('\n'));

  test('of an imported database reads back the same', () => {
    const copy = again(tiny);
    for (const [, word] of WORDS)
      expect(analyses(copy, word).map(summary).sort()).toEqual(analyses(tiny, word).map(summary).sort());
  });

  test('of a written grammar has its join rules applied', async () => {
    const { lexicon } = await compileToy();
    const [generator, copy] = [new LexiconGenerator([lexicon]), again(lexicon)];
    const clitics = [lexicon.prefixes, lexicon.suffixes].flatMap((table) =>
      Array.from({ length: table.size }, (_, at) => table.at(at).features),
    );
    const lemmas = Array.from({ length: lexicon.size }, (_, at) => lexicon.lexeme(at).lemma);
    const forms = lemmas.flatMap((lemma) => clitics.flatMap((features) => generator.generate(lemma, features)));
    const expected = [...new Set(forms.map(({ diac }) => stripMarks(diac).replaceAll(' ', '')))].flatMap((word) =>
      analyses(lexicon, word).map((analysis) => [word, summary(analysis)]),
    );
    expect(expected.length).toBeGreaterThan(100);
    expect(expected.filter(([word, it]) => !analyses(copy, word).map(summary).includes(it))).toEqual([]);
  });
});
