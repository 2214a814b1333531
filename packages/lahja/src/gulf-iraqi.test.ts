import { parseFeatures, toWorkingForm } from '@lahja/core';
import { analyze, paradigm, type Analysis } from './index';

jest.setTimeout(30_000);

/** Rows of a word as typed, then its vowelled form, its lemma's key, and tags that an analysis must have. */
const WORDS = {
  glf: `
    عراسها | عَراسْها | راس | prc1:Ea_prep enc0:3fs_poss
    يالغالي | يا الْغالِي | غالي | pos:adj prc0:Al_det
    ياخي | ياخِي | اخ | enc0:1s_poss
    سكتي | سِكْتِي | سكت | asp:c gen:f
    اتقول | تْقُول | قال | asp:i per:2
    بتيين | بْتِجِين | جا | per:2 gen:f prc1:bi_fut
    شسوي | شاسَوِّي | سوي | per:1 prc3:$_ques
    تبي | تَبِي | بغي | per:2 gen:m
    يوصل | يَوْصَل | وصل | asp:i
    يعجبني | يَعْجِبْنِي | عجب | enc0:1s_dobj
    كتبت | كِتْبَت | كتب | per:3 gen:f
    عرفت | عَرْفَت | عرف | per:3 gen:f
    اطالعت | اِطّالَعَت | اطالع | asp:p per:3 gen:f
    رافضتنه | رافِضْتِنَّه | رافض | gen:f enc0:3ms_dobj
    والله | وَاللّٰه | الله | prc2:wa_conj
    وانا | وْاَنا | انا | prc2:wa_conj
    لانه | لِاَنَّه | ان | prc1:li_prep enc0:3ms_pron
    منها | مِنْها | من | pos:prep enc0:3fs_pron
    لهم | لِهُم | ل | pos:prep enc0:3p_pron
    بيتنا | بَيْتْنا | بيت | enc0:1p_poss
    قلبها | قَلْبَها | قلب | enc0:3fs_poss
    السوق | السُّوق | سوق | prc0:Al_det
    دقايق | دِقايِق | دقيقه | num:p
    الرياييل | الرَّجاجِيل | رجال | num:p prc0:Al_det
    حمرا | حَمْرا | احمر | gen:f
    الهنوف | الْهَنُوف | هنوف | pos:noun_prop gen:f
    سيفوه | سَيْفُوه | سيفوه | pos:noun_prop gen:m`,
  irq: `
    كعدي | قُعْدِي | قعد | asp:c gen:f
    شسويله | شاسَوِّي لَه | سوي | per:1 prc3:$_ques enc1:3ms_iobj
    يالغالي | يا الْغالِي | غالي | pos:adj prc0:Al_det
    ياكلبي | يا قَلْبِي | قلب | enc0:1s_poss
    يوجعني | يَوْجَعْنِي | وجع | enc0:1s_dobj
    ينحجي | يِنْحِكِي | انحكي | asp:i
    منهم | مِنْهُم | من | pos:prep enc0:3p_pron
    اهلي | اَهْلِي | اهل | enc0:1s_poss
    ظهرك | ظَهْرَك | ظهر | enc0:2ms_poss
    الفقر | الْفُقُر | فقر | prc0:Al_det
    مكفيني | مْكَفِّينِي | مكفي | pos:adj enc0:1s_dobj`,
};

const DIALECTS = ['glf', 'irq'] as const;

async function analysesOf(word: string, dialect: (typeof DIALECTS)[number]): Promise<Analysis[]> {
  const { tokens } = await analyze(word, { dialect, model: 'fast' });
  return tokens[0].analyses.filter(({ source }) => source !== 'guess');
}

describe.each(DIALECTS)('%s', (dialect) => {
  const rows = WORDS[dialect].trim().split('\n');
  test.each(rows.map((row) => row.trim().split(' | ')))('%s is %s, of %s, with %s', async (word, diac, key, tags) => {
    const wanted = Object.entries(parseFeatures(tags));
    const tagged = (await analysesOf(word, dialect)).filter((it) => {
      const own: Record<string, string> = { pos: it.pos, ...it.features };
      return wanted.every(([name, value]) => own[name] === value);
    });
    expect(tagged.map((it) => `${toWorkingForm(it.diac)} ${it.key}`)).toContain(`${toWorkingForm(diac)} ${key}`);
  });
});

test.each([
  ['اشتقت', 'miss'],
  ['ارسلت', 'send'],
  ['يرمس', 'talk'],
  ['تروم', 'be able'],
  ['طرشت', 'send'],
  ['هدية', 'gift'],
  ['الغرشة', 'bottle'],
])('Gulf %s first means "%s"', async (word, sense) => {
  expect((await analysesOf(word, 'glf')).map(({ gloss }) => gloss?.split(';')[0])).toContain(sense);
});

test.each([
  ['اجمال', 'جميل'],
  ['برود', 'بارد'],
  ['بن', 'بغي'],
])('Gulf %s is no form of %s', async (word, key) => {
  expect((await analysesOf(word, 'glf')).map((it) => it.key)).not.toContain(key);
});

test('an imperative with its alef comes before the one without', async () => {
  const forms = await paradigm('كَتَب', { dialect: 'glf' });
  const feminine = forms.filter(({ features: { asp, gen, num } }) => asp === 'c' && gen === 'f' && num === 's');
  expect(feminine.map(({ coda }) => coda).slice(0, 2)).toEqual(['اكتبي', 'كتبي']);
});
