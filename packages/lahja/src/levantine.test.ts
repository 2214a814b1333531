import { parseFeatures } from '@lahja/core';
import { analyze, lookup, type Analysis } from './index';

jest.setTimeout(30_000);

const LEVANTINE = { dialect: 'lev', model: 'fast' } as const;

/** For each kind of word, rows of a word as typed, then its vowelled CODA*, its lemma, and tags that it must have. */
const WORDS: Record<string, string> = {
  'a last cluster has no helping vowel': `
    قلب | قَلْب | قَلْب | pos:noun
    شهرين | شَهْرَيْن | شَهْر | num:d
    البنت | الْبِنْت | بِنْت | gen:f
    صعب | صَعْب | صَعْب | pos:adj
    رجل | رَجُل | رَجُل | pos:noun`,
  'set phrases keep their clitics’ vowels': `
    والله | وَاللّٰه | اللّٰه | prc2:wa_conj
    لله | لِلّٰه | اللّٰه | prc1:li_prep
    ولا | وَلا | لا | pos:part_neg`,
  'the north lengthens imperatives': `
    كتوب | اُكْتُوب | كَتَب | asp:c gen:m
    اقعود | اُقْعُود | قَعَد | asp:c gen:m
    حمول | اِحْمُول | حِمِل | asp:c gen:m
    سماع | اِسْمَع | سِمِع | asp:c gen:m`,
  'verbs take regional prefixes': `
    تنحكي | تَنِحْكِي | حَكَى | per:1 num:p prc1:li_sub
    هنروح | حَنْرُوح | راح | per:1 num:p prc1:Ha_fut
    اتصير | تْصِير | صار | asp:i per:3 gen:f
    انروح | نْرُوح | راح | asp:i per:1 num:p
    ابتعرف | بْتِعْرَف | عِرِف | per:2 prc1:bi_prog
    قلك | اَقُول لَك | قال | per:1 enc1:2ms_iobj`,
  'variants share a lemma': `
    بضل | بِيْضَلّ | ظَلّ | asp:i per:3
    ظليت | ظَلَّيْت | ظَلّ | asp:p per:1
    لسا | لِسَّة | لِسَّة | pos:adv
    لساتني | لِسّاتْنِي | لِسَّة | enc0:1s_pron
    بكرا | بُكْرَة | بُكْرَة | pos:adv
    لأ | لاء | لا | pos:part_neg
    يختي | يَخْتِي | اُخْت | enc0:1s_poss`,
  'pronouns attach': `
    لالك | لَإِلَك | لِ | enc0:2ms_pron
    بعديها | بَعْدِيها | بَعْد | enc0:3fs_pron
    عليي | عَلَيّ | عَلَى | enc0:1s_pron
    احسنلك | اَحْسَن لَك | اَحْسَن | pos:adj_comp enc1:2ms_iobj
    شايفيتك | شايِفْتَك | شايِف | gen:f enc0:2ms_dobj`,
  'spellings by sound': `
    لهدرجة | لَهالدَّرَجَة | دَرَجَة | prc1:li_prep prc0:hAl_dem
    يؤبرني | يُقْبُرْنِي | قَبَر | enc0:1s_dobj
    حلوي | حِلْوَة | حِلْو | pos:adj gen:f
    مثلا | مَثَلاً | مَثَلاً | pos:adv
    حمرا | حَمْرا | اَحْمَر | pos:adj gen:f`,
};

const line = (...cells: string[]): string => cells.join(' ').normalize('NFC');

describe.each(Object.entries(WORDS))('%s', (_, table) => {
  const rows = table.trim().split('\n');
  test.each(rows.map((row) => row.trim().split(' | ')))('%s is %s, of %s, with %s', async (word, diac, lemma, tags) => {
    const { analyses } = (await analyze(word, LEVANTINE)).tokens[0];
    const hasTags = ({ pos, features }: Analysis): boolean => {
      const own: Record<string, string> = { pos, ...features };
      return Object.entries(parseFeatures(tags)).every(([name, value]) => own[name] === value);
    };
    const found = analyses.filter((it) => it.source !== 'guess' && hasTags(it));
    expect(found.map((it) => line(it.diac, it.lemma))).toContain(line(diac, lemma));
  });
});

test.each([
  ['مَطَر', 'rain'],
  ['حَنَفِيَّة', 'tap'],
  ['بَشَر', 'people'],
  ['لَيْرَة', 'lira'],
])('the first sense of the noun %s is "%s"', async (lemma, sense) => {
  const noun = (await lookup(lemma, LEVANTINE)).find((it) => it.pos === 'noun' && line(it.lemma) === line(lemma));
  expect(noun?.gloss?.split(';')[0]).toBe(sense);
});
