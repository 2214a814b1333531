import { parseFeatures } from '@lahja/core';
import { analyze, generate, lookup, paradigm } from './index';

jest.setTimeout(30_000);

const rowsOf = (table: string): string[][] =>
  table
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' | '));

const composed = (word: string): string => word.normalize('NFC');

/** Rows of a word as typed, then the vowels and the tags that an analysis must have. */
const WORDS = {
  egy: `
    قولتلك | قُلْت لَك | asp:p per:1 enc1:2ms_iobj
    مشوفتش | ما شُفْتِش | asp:p per:1 enc2:part_neg
    جيبتها | جِبْتَها | asp:p per:1 enc0:3fs_dobj
    مبقتش | ما بَقَيْتِش | asp:p per:1 enc2:part_neg
    متخفش | ما تِخافْش | asp:i per:2 enc2:part_neg
    وحشاني | واحْشانِي | pos:adj gen:f enc0:1s_dobj
    شايفنها | شايْفِينْها | pos:adj num:p
    مستنيك | مِسْتَنِّيك | pos:adj enc0:2ms_dobj
    وادخل | وِادْخُل | asp:c prc2:wa_conj
    لها | لَها | pos:prep enc0:3fs_pron
    لهم | لُهُم | pos:prep enc0:3p_pron
    ملهاش | ما لْهاش | pos:prep enc2:part_neg
    مفيهاش | ما فِيهاش | pos:prep enc0:3fs_pron
    معايه | مَعايَ | pos:prep enc0:1s_pron
    بالنسبالي | بِالنِّسْبَة لِي | enc1:1s_iobj
    لله | لِلّٰه | pos:noun_prop prc1:li_prep`,
  msa: `
    الدول | الدُّوَلُ | num:p cas:n
    أثق | أَثِقُ | asp:i per:1 mod:i
    بركاته | بَرَكاتُهُ | num:p enc0:3ms_poss
    لابد | لابُدَّ | pos:noun prc0:lA_neg
    أثناء | أَثْناءَ | num:s cas:a`,
};

describe.each(['egy', 'msa'] as const)('%s', (dialect) => {
  test.each(rowsOf(WORDS[dialect]))('%s is %s, with %s', async (word, diac, tags) => {
    const { analyses } = (await analyze(word, { dialect, model: 'fast' })).tokens[0];
    const wanted = Object.entries(parseFeatures(tags));
    const tagged = analyses.filter((it) => {
      const own: Record<string, string> = { pos: it.pos, ...it.features };
      return it.source !== 'guess' && wanted.every(([name, value]) => own[name] === value);
    });
    expect(tagged.map((it) => composed(it.diac))).toContain(composed(diac));
  });
});

test('مفيش is "there is not", never "not in"', async () => {
  const { analyses } = (await analyze('مفيش', { dialect: 'egy', model: 'fast' })).tokens[0];
  const bare = analyses.filter(({ features }) => features.enc0 === undefined).map(({ pos }) => pos);
  expect(bare).toContain('verb_pseudo');
  expect(bare).not.toContain('prep');
});

test.each(
  rowsOf(`
    مَدْرَسَة | مَدارِسُ
    طالِب | طُلّابٌ
    دَوْلَة | دُوَلٌ
    لاعِب | لاعِبُونَ
    جامِعَة | جامِعاتٌ
    تَصْرِيح | تَصْرِيحاتٌ`),
)('the first plural of %s is %s', async (lemma, plural) => {
  const [first] = await generate(lemma, { pos: 'noun', num: 'p' }, { dialect: 'msa' });
  expect(composed(first.diac)).toBe(composed(plural));
});

test('a paradigm lists a broken plural before a sound one', async () => {
  const plurals = (await paradigm('مَدْرَسَة', { dialect: 'msa' })).filter(({ features }) => features.num === 'p');
  expect([...new Set(plurals.map(({ coda }) => coda))]).toEqual(['مدارس', 'مدرسات']);
});

test.each([
  ['msa', 'نَجْم', 'star'],
  ['msa', 'هاتِف', 'telephone'],
  ['msa', 'أَزْمَة', 'crisis'],
  ['egy', 'عادِيّ', 'normal'],
  ['egy', 'سَكْران', 'drunk'],
  ['egy', 'زَقّ', 'push'],
] as const)('in %s, the first sense of %s is "%s"', async (dialect, lemma, sense) => {
  const [{ gloss }] = await lookup(lemma, { dialect });
  expect(gloss.split(';')[0]).toBe(sense);
});
