import { parseFeatures } from '@lahja/core';
import { analyze, describe as inEnglish, diacritize, disambiguate, segment, terms, type Dialect } from './index';

jest.setTimeout(30_000);

/** For each dialect, rows of a word as typed, then its CODA*, its lemma's key, and tags that an analysis must have. */
const WORDS: Record<Dialect, string> = {
  msa: `
    وسيكتبونها | وسيكتبونها | كتب | pos:verb asp:i num:p prc2:wa_conj prc1:sa_fut enc0:3fs_dobj
    فليقل | فليقل | قال | mod:j prc2:fa_conj prc1:li_jus
    أتعلم | أتعلم | علم | per:2 prc3:>a_ques
    دعوا | دعوا | دعا | asp:p per:3 num:p
    يستعدون | يستعدون | استعد | asp:i num:p mod:i
    سئلت | سئلت | سال | asp:p vox:p
    يرون | يرون | راي | asp:i num:p
    بمدارسهم | بمدارسهم | مدرسه | num:p cas:g prc1:bi_prep enc0:3mp_poss
    للطالبات | للطالبات | طالب | gen:f num:p prc1:li_prep prc0:Al_det
    كتابان | كتابان | كتاب | num:d cas:n
    اصدقائي | أصدقائي | صديق | num:p enc0:1s_poss
    لله | لله | الله | pos:noun_prop prc1:li_prep
    اليه | إليه | الي | pos:prep enc0:3ms_pron`,
  egy: `
    مابيحبهاش | ما بيحبهاش | حب | asp:i prc1:bi_prog prc0:mA_neg enc0:3fs_dobj enc2:part_neg
    مقلتهالكش | ما قلتها لكش | قال | asp:p enc0:3fs_dobj enc1:2ms_iobj enc2:part_neg
    هجيبهولك | هاجيبه لك | جاب | per:1 prc1:ha_fut enc0:3ms_dobj enc1:2ms_iobj
    حنروح | حنروح | راح | per:1 num:p prc1:Ha_fut
    مكنش | ما كانش | كان | asp:p per:3 enc2:part_neg
    قالولي | قالوا لي | قال | num:p enc1:1s_iobj
    حبيتو | حبيته | حب | asp:p enc0:3ms_dobj
    نسيوا | نسيوا | نسي | asp:p num:p
    بتاكلي | بتاكلي | اكل | per:2 gen:f prc1:bi_prog
    عالبيت | عالبيت | بيت | prc1:Ea_prep prc0:Al_det
    عربيتها | عربيتها | عربيه | pos:noun enc0:3fs_poss
    عايزاه | عايزاه | عايز | gen:f enc0:3ms_dobj
    معنديش | ما عنديش | عند | prc0:mA_neg enc2:part_neg
    بيستخدموها | بيستخدموها | استخدم | num:p prc1:bi_prog enc0:3fs_dobj`,
  lev: `
    منكتب | بنكتب | كتب | per:1 num:p prc1:bi_prog
    عمبحكي | عم باحكي | حكي | per:1 prc1:Eam_prog
    بعرفش | باعرفش | عرف | per:1 enc2:part_neg
    قلتلو | قلت له | قال | asp:p enc1:3ms_iobj
    حطيتها | حطيتها | حط | asp:p enc0:3fs_dobj
    بياكلو | بياكلوا | اكل | num:p prc1:bi_prog
    بدكن | بدكن | بد | enc0:2p_pron
    بيتو | بيته | بيت | enc0:3ms_poss
    بهالسيارة | بهالسيارة | سياره | prc1:bi_prep prc0:hAl_dem
    عالمدرسه | عالمدرسة | مدرسه | prc1:Ea_prep prc0:Al_det`,
  glf: `
    شفيك | شفيك | في | prc3:$_ques enc0:2ms_pron
    بيروحون | بيروحون | راح | num:p prc1:bi_fut
    تسوين | تسوين | سوي | per:2 gen:f
    گلتلك | قلت لك | قال | asp:p enc1:2ms_iobj
    حطيته | حطيته | حط | asp:p enc0:3ms_dobj
    ياخذونها | ياخذونها | اخذ | num:p enc0:3fs_dobj
    بيتچ | بيتج | بيت | enc0:2fs_poss
    سيارتج | سيارتج | سياره | enc0:2fs_poss
    هالايام | هالايام | يوم | num:p prc0:hAl_dem`,
  irq: `
    شتريد | شتريد | راد | asp:i prc3:$_ques
    ديكتب | ديكتب | كتب | per:3 prc1:da_prog
    گلتله | قلت له | قال | asp:p enc1:3ms_iobj
    چانت | كانت | كان | asp:p gen:f
    يحچون | يحكون | حكي | asp:i num:p
    احبچ | احبج | حب | per:1 enc0:2fs_dobj
    دياكلون | دياكلون | اكل | num:p prc1:da_prog
    بهالمدرسه | بهالمدرسة | مدرسه | prc1:bi_prep prc0:hAl_dem
    ماكو | ماكو | ماكو | pos:verb_pseudo`,
};

const fast = (dialect: Dialect): { dialect: Dialect; model: 'fast' } => ({ dialect, model: 'fast' });

describe.each(Object.keys(WORDS) as Dialect[])('%s', (dialect) => {
  const rows = WORDS[dialect].trim().split('\n');
  test.each(rows.map((row) => row.trim().split(' | ')))('%s is %s, of %s, with %s', async (word, coda, key, tags) => {
    const { analyses } = (await analyze(word, fast(dialect))).tokens[0];
    const wanted = Object.entries(parseFeatures(tags));
    const tagged = analyses.filter((it) => {
      const own: Record<string, string> = { pos: it.pos, ...it.features };
      return it.source !== 'guess' && wanted.every(([name, value]) => own[name] === value);
    });
    expect(tagged.map((it) => `${it.coda} ${it.key}`)).toContain(`${coda} ${key}`);
  });
});

describe("the papers' examples", () => {
  test('Zalmout, Erdmann and Habash: بردك is "still", and may be "your cold" or "in your reply"', async () => {
    const { tokens } = await disambiguate('انتا فين؟ في المحل بردك؟', { ...fast('egy'), top: 20 });
    expect(tokens.map(({ coda }) => coda).join(' ')).toBe('انت فين ؟ في المحل برضك ؟');
    expect(tokens[5]).toMatchObject({ pos: 'adv', gloss: expect.stringContaining('still') });
    const nouns = tokens[5].alternatives!.filter(({ pos, features }) => pos === 'noun' && features.enc0 === '2ms_poss');
    expect(nouns.map(({ key }) => key)).toEqual(expect.arrayContaining(['برد', 'رد']));
  });

  test('Eskander, Habash, Rambow and Pasha: Table 1', async () => {
    const { tokens } = await disambiguate('سألو ابوه ليش اتأخرت لهلوكت؟', fast('lev'));
    expect(tokens.map(({ coda, key, segments }) => [coda, key, segments.map(({ text }) => text).join('+')])).toEqual([
      ['سأله', 'سال', 'سأل+ه'],
      ['ابوه', 'اب', 'ابو+ه'],
      ['ليش', 'ليش', 'ليش'],
      ['اتأخرت', 'اتاخر', 'اتأخر+ت'],
      ['لهالوقت', 'وقت', 'ل+ه+ال+وقت'],
      ['؟', '؟', '؟'],
    ]);
  });
});

test.each([
  ['d1', 'و+بمدرستهم و+بالبيت'],
  ['d2', 'و+ب+مدرستهم و+ب+البيت'],
  ['atb', 'و+ب+مدرست+هم و+ب+البيت'],
  ['d3', 'و+ب+مدرست+هم و+ب+ال+بيت'],
  ['farasa', 'و+ب+مدرس+ت+هم و+ب+ال+بيت'],
  ['bw', 'و+ب+مدرس+ت+هم و+ب+ال+بيت'],
] as const)('the scheme %s gives %s', async (scheme, expected) => {
  expect((await segment('وبمدرستهم وبالبيت', { ...fast('egy'), scheme })).text).toBe(expected);
});

test.each([
  ['بيحبوا الكتب', ['حب', 'كتاب']],
  ['المدرسه، وبمدرستهم؟ 😂 https://example.com', ['مدرسه', 'مدرسه']],
  ['#يوم_جميل', ['يوم', 'جميل']],
  ['ياعم Meeting ١٢', ['يا', 'عم', 'meeting', '12']],
])('the terms of %s are %j', async (text, keys) => {
  expect(await terms(text, fast('egy'))).toEqual(keys);
});

test('describe puts features in plain English', async () => {
  const { tokens } = await disambiguate('وبالعربية مابيحبهاش', fast('egy'));
  expect(tokens.map(inEnglish)).toEqual([
    'noun, feminine, singular, definite; with "and", "with, in", "the"',
    'verb, imperfect, third person, masculine, singular, active; ' +
      'with progressive or habitual b-, negative mā, object "her", negative -sh',
  ]);
});

test.each([
  'مقلتهالكش   ان المدرسه فى الشارع ده!',
  'حلووووو جمـــيل ياعم ماشاءالله 😂 @user #يوم_جميل 3ayez',
  'ﻣﺮﺣﺒﺎ ﻻ ا\u0654كل کتاب\u200f درَّس چان\tكُتُب\n',
])('diacritize only adds marks to %j', async (text) => {
  const { text: vowelled, edits } = await diacritize(text, fast('egy'));
  const withMarksAdded = [...text].map((it) => `\\u{${it.codePointAt(0)!.toString(16)}}[\u064b-\u0652\u0670]*`);
  expect(vowelled).toMatch(new RegExp(`^${withMarksAdded.join('')}$`, 'u'));
  expect(edits.length).toBeGreaterThan(2);
});
