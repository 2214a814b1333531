import { MAX_TEXT_LENGTH } from '@lahja/core';
import { analyze, disambiguate, type Dialect, type Token } from './index';

jest.setTimeout(30_000);

const EGY = { dialect: 'egy', model: 'fast' } as const;

async function tokensOf(text: string, dialect: Dialect = 'egy'): Promise<Token[]> {
  return (await disambiguate(text, { dialect, model: 'fast' })).tokens;
}

test.each<[string, string, Dialect?]>([
  ['حلووووو', 'حلو'],
  ['جمـــيل', 'جميل'],
  ['ممكن', 'ممكن'],
  ['الله', 'الله'],
  ['اللللله', 'الله'],
  ['انتا', 'انت'],
  ['بردك', 'برضك'],
  ['هاقولك', 'هاقول لك'],
  ['كتير', 'كثير'],
  ['لهلوكت', 'لهالوقت', 'lev'],
  ['مدرسه', 'مدرسة'],
  ['فى', 'في'],
  ['ياعم', 'يا عم'],
  ['ماشاءالله', 'ما شاء الله'],
  ['چان', 'كان', 'irq'],
  ['گال', 'قال', 'irq'],
  ['ڤيديو', 'فيديو'],
])('%s is the word %s', async (text, coda, dialect = 'egy') => {
  expect(await tokensOf(text, dialect)).toMatchObject([
    { text, kind: 'word', coda, source: expect.not.stringMatching('guess') },
  ]);
});

test('a laugh of any length is one laugh', async () => {
  const laughs = await tokensOf('ههههههه هههه هههههههههههههههه');
  expect(laughs.map(({ pos }) => pos)).toEqual(['interj', 'interj', 'interj']);
  expect(new Set(laughs.map(({ lemma }) => lemma)).size).toBe(1);
});

test('words typed together have parts, and a clitic typed apart is known', async () => {
  expect((await tokensOf('ياعم'))[0].parts).toMatchObject([{ pos: 'part_voc' }, { key: 'عم' }]);
  expect(await tokensOf('و الولد')).toMatchObject([{ pos: 'conj' }, { key: 'ولد' }]);
});

describe('typed marks', () => {
  const lemmas = async (word: string): Promise<string[]> => {
    const { tokens } = await analyze(word, { dialect: 'msa', model: 'fast' });
    expect(tokens).toHaveLength(1);
    return tokens[0].analyses.filter(({ source }) => source !== 'guess').map(({ lemma }) => lemma);
  };

  test.each([
    ['كُتُب', 'كِتاب', 'كَتَب'],
    ['درَّس', 'دَرَّس', 'دَرَس'],
  ])('%s may be %s, and no longer %s', async (word, kept, ruledOut) => {
    expect(await lemmas(word)).toContain(kept.normalize());
    expect(await lemmas(word)).not.toContain(ruledOut);
  });

  test("standard vowels in dialect text find the standard lexeme behind the dialect's", async () => {
    const { tokens } = await analyze('درَّس', { dialect: 'egy', model: 'fast' });
    expect(new Set(tokens[0].analyses.map(({ lemma }) => lemma))).toEqual(new Set(['دَرَّس'.normalize()]));
  });

  test('marks that contradict every analysis rule out none', async () => {
    expect(await lemmas('مُسِتُشِفَى')).toEqual(await lemmas('مستشفى'));
  });
});

test.each([
  ['ﻣﺮﺣﺒﺎ', 'مرحبا'],
  ['ﻻ', 'لا'],
  ['سا\u0654ل', 'سأل'],
  ['کبیر', 'كبير'],
  ['كت\u200dا\u200cب', 'كتاب'],
  ['\u200fكتاب\u200e', 'كتاب'],
])('%j is analyzed as %s, with offsets into the input', async (typed, plain) => {
  const text = `  ${typed} `;
  const words = (await tokensOf(text)).filter(({ kind }) => kind === 'word');
  const [{ diac, lemma, pos, features }] = await tokensOf(plain);
  expect(words).toMatchObject([{ diac, lemma, pos, features }]);
  expect(text.slice(words[0].start, words[0].end)).toBe(words[0].text);
});

test.each([
  ['جامد😂😂', ['جامد word', '😂 emoji', '😂 emoji']],
  ['👩‍👩‍👧 @user #يوم_جميل', ['👩‍👩‍👧 emoji', '@user mention', '#يوم_جميل hashtag']],
  ['https://example.com/a?b=1', ['https://example.com/a?b=1 url']],
  ['٣٫٥ 12/3/2024 الـ10', ['٣٫٥ number', '12/3/2024 number', 'الـ10 number']],
  ['meeting 3ayez', ['meeting foreign', '3ayez foreign']],
  ['ب'.repeat(101), [`${'ب'.repeat(101)} other`]],
])('%s is kept whole', async (text, expected) => {
  expect((await tokensOf(text)).map((token) => `${token.text} ${token.kind}`)).toEqual(expected);
});

test.each(['', ' \n', '\u064e', 'كت\ufffdاب', '\ud83d', 'ب \udc00ب ـ'])('no character of %j is lost', async (text) => {
  const tokens = await tokensOf(text);
  expect(tokens.map((token) => token.text).join('')).toBe(text.replace(/\s/g, ''));
  for (const token of tokens) expect(token).toMatchObject({ text: text.slice(token.start, token.end), features: {} });
});

test('50,000 words without punctuation all come back', async () => {
  const tokens = await tokensOf('انا رايح البيت دلوقتي حالا '.repeat(10_000));
  expect(tokens).toHaveLength(50_000);
  expect(tokens.at(-1)!.confidence).toBeGreaterThan(0);
});

test('a text of over ten million characters points to streaming', async () => {
  await expect(tokensOf('ب'.repeat(MAX_TEXT_LENGTH + 1))).rejects.toMatchObject({
    code: 'too-large',
    message: expect.stringContaining('stream'),
  });
});

test.each<[unknown, unknown, RegExp]>([
  [42, EGY, /Expected a string.*the number 42/],
  [null, EGY, /Expected a string.*null/],
  ['ب', { ...EGY, topp: 2 }, /Unknown option "topp".*"top"/],
  ['ب', { dialect: 'egyptian' }, /"egyptian".*Expected one of: auto, /],
  ['ب', { dialect: 'egy', pack: 'mine' }, /either a dialect or a pack/],
  ['ب', 'egy', /Expected an object of options/],
])('%j with %j says what was expected', async (text, options, message) => {
  await expect(disambiguate(text as string, options as object)).rejects.toThrow(message);
});
