import { toWorkingForm } from '@lahja/core';
import { analyze, generate, type Dialect } from './index';

/** For each dialect, rows of a lemma, features, and a form that they must give. */
const FORMS: Record<Dialect, string> = {
  msa: `
    كَتَب | asp:p per:3 gen:m num:p vox:a | كَتَبُوا
    كَتَب | asp:i per:2 gen:f num:s mod:i vox:a | تَكْتُبِينَ
    كَتَب | asp:i per:3 gen:m num:d mod:s vox:a | يَكْتُبا
    كَتَب | asp:p per:3 gen:f num:s vox:p | كُتِبَتْ
    كَتَب | asp:c gen:m num:s | اُكْتُبْ
    كَتَب | asp:p per:2 gen:m num:p vox:a enc0:3ms_dobj | كَتَبْتُمُوهُ
    كَتَب | asp:i per:3 gen:m num:p vox:a prc2:wa_conj prc1:sa_fut enc0:3fs_dobj | وَسَيَكْتُبُونَها
    قال | asp:p per:1 num:s vox:a | قُلْتُ
    قال | asp:i per:3 gen:m num:s mod:j vox:a | يَقُلْ
    قال | asp:p per:3 gen:m num:s vox:p | قِيلَ
    قال | asp:i per:3 gen:m num:s mod:i vox:p | يُقالُ
    باع | asp:p per:1 num:p vox:a | بِعْنا
    خاف | asp:p per:1 num:s vox:a | خِفْتُ
    كان | asp:p per:1 num:p vox:a | كُنّا
    رَمَى | asp:p per:3 gen:m num:p vox:a | رَمَوْا
    رَمَى | asp:p per:3 gen:f num:s vox:a | رَمَتْ
    رَمَى | asp:i per:3 gen:m num:s mod:j vox:a | يَرْمِ
    رَمَى | asp:p per:3 gen:m num:s vox:a enc0:3ms_dobj | رَماهُ
    رَمَى | asp:i per:3 gen:m num:s mod:i vox:a enc0:3ms_dobj | يَرْمِيهِ
    دَعا | asp:p per:1 num:s vox:a | دَعَوْتُ
    دَعا | asp:i per:2 gen:f num:s mod:i vox:a | تَدْعِينَ
    دَعا | asp:p per:3 gen:m num:s vox:p | دُعِيَ
    نَسِي | asp:p per:3 gen:m num:p vox:a | نَسُوا
    نَسِي | asp:i per:3 gen:m num:p mod:i vox:a | يَنْسَوْنَ
    مَدّ | asp:p per:1 num:s vox:a | مَدَدْتُ
    مَدّ | asp:i per:3 gen:f num:p mod:i vox:a | يَمْدُدْنَ
    وَصَل | asp:i per:3 gen:m num:s mod:i vox:a | يَصِلُ
    وَصَل | asp:c gen:m num:s | صِلْ
    وَجَد | asp:i per:3 gen:m num:s mod:i vox:p | يُوجَدُ
    أَكَل | asp:i per:1 num:s mod:i vox:a | آكُلُ
    أَخَذ | asp:c gen:m num:s | خُذْ
    أَخَذ | asp:i per:3 gen:m num:s mod:i vox:p | يُؤْخَذُ
    سَأَل | asp:p per:3 gen:m num:s vox:p | سُئِلَ
    قَرَأ | asp:i per:2 gen:f num:s mod:i vox:a | تَقْرَئِينَ
    قَرَأ | asp:p per:3 gen:m num:d vox:a | قَرَآ
    جاء | asp:p per:1 num:s vox:a | جِئْتُ
    رَأَى | asp:i per:3 gen:m num:s mod:i vox:a | يَرَى
    أَراد | asp:p per:1 num:s vox:a | أَرَدْتُ
    أَراد | asp:i per:1 num:p mod:i vox:a | نُرِيدُ
    أَعْطَى | asp:c gen:m num:s enc0:1s_dobj | أَعْطِنِي
    ٱِسْتَعَدّ | asp:p per:1 num:p vox:a | اِسْتَعْدَدْنا
    ٱِخْتار | asp:p per:3 gen:m num:s vox:p | اُخْتِيرَ
    ٱِسْتَخْدَم | asp:p per:3 gen:m num:s vox:a prc2:wa_conj | وَاسْتَخْدَمَ
    مَدْرَسَة | num:s cas:n enc0:3ms_poss | مَدْرَسَتُهُ
    مَدْرَسَة | num:d cas:g stt:i | مَدْرَسَتَيْنِ
    مَدْرَسَة | num:p cas:g stt:i | مَدارِسَ
    كِتاب | num:s cas:a stt:i | كِتابًا
    كِتاب | num:s cas:g prc1:bi_prep enc0:3mp_poss | بِكِتابِهِمْ
    كِتاب | num:p cas:g prc1:li_prep prc0:Al_det | لِلْكُتُبِ
    شَمْس | num:s cas:n prc0:Al_det | الشَّمْسُ
    لَيْل | num:s cas:g prc1:li_prep prc0:Al_det | لِلَّيْلِ
    مُعَلِّم | gen:m num:p cas:n stt:c | مُعَلِّمُو
    مُعَلِّم | gen:f num:p cas:a stt:i | مُعَلِّماتٍ
    قاضِي | gen:m num:s cas:n stt:i | قاضٍ
    مَعْنَى | num:s cas:n enc0:3fs_poss | مَعْناها
    سَماء | num:s cas:g enc0:3ms_poss | سَمائِهِ
    شَيْء | num:s cas:a stt:i | شَيْئًا
    أَحْمَر | gen:f num:s cas:n stt:i | حَمْراءُ
    عَلَى | enc0:3ms_pron | عَلَيْهِ
    عَلَى | enc0:1s_pron | عَلَيَّ
    مِن | enc0:1s_pron | مِنِّي`,
  egy: `
    كَتَب | asp:p per:3 gen:f num:s | كَتَبِت
    كَتَب | asp:i per:1 num:p prc1:bi_prog | بِنِكْتِب
    كَتَب | asp:i per:1 num:s prc1:bi_prog | باكْتِب
    كَتَب | asp:i per:3 num:p prc1:ha_fut | هَيِكْتِبُوا
    كَتَب | asp:c gen:f num:s | اِكْتِبِي
    كَتَب | asp:p per:3 num:p enc0:3ms_dobj | كَتَبُوه
    كَتَب | asp:p per:1 num:s prc0:mA_neg enc2:part_neg | ما كَتَبْتِش
    كَتَب | asp:p per:3 gen:m num:s enc0:3fs_dobj enc1:1s_iobj | كَتَبْها لِي
    قال | asp:p per:1 num:s | قُلْت
    قال | asp:i per:3 gen:m num:s prc1:bi_prog | بِيْقُول
    قال | asp:p per:1 num:s prc0:mA_neg enc0:3fs_dobj enc1:2ms_iobj enc2:part_neg | ما قُلْتَها لَكْش
    نام | asp:p per:1 num:p | نِمْنا
    كان | asp:p per:1 num:p | كُنّا
    حَبّ | asp:p per:1 num:s | حَبَّيْت
    حَبّ | asp:i per:3 gen:m num:s prc1:bi_prog prc0:mA_neg enc0:3fs_dobj enc2:part_neg | ما بِيْحِبَّهاش
    رَمَى | asp:p per:3 gen:f num:s | رَمِت
    رَمَى | asp:p per:1 num:s | رَمَيْت
    رَمَى | asp:p per:3 gen:m num:s enc0:3ms_dobj | رَماه
    نِسِي | asp:p per:3 gen:f num:s | نِسْيِت
    نِسِي | asp:i per:3 num:p | يِنْسُوا
    شِرِب | asp:p per:3 num:p | شِرْبُوا
    اَخَذ | asp:i per:1 num:s | آخُذ
    اَخَذ | asp:c gen:m num:s | خُذ
    سَأَل | asp:i per:3 gen:m num:s | يِسْأَل
    شاف | asp:p per:1 num:s prc0:mA_neg enc0:3ms_dobj enc2:part_neg | ما شُفْتُهُوش
    عَرَبِيَّة | num:s enc0:1s_poss | عَرَبِيِّتِي
    مَدْرَسَة | num:s enc0:3ms_poss | مَدْرَسْتُه
    مَدْرَسَة | num:s enc0:1p_poss | مَدْرَسِتْنا
    بَيْت | num:s prc1:Ea_prep prc0:Al_det | عالْبَيْت
    شَمْس | num:s prc0:Al_det | اِلشَّمْس
    بِنْت | num:s enc0:3fs_poss | بِنْتَها
    اَب | enc0:1s_poss | اَبُويَ
    عايِز | gen:f num:s enc0:3ms_dobj | عايْزاه
    عَلَى | enc0:2fs_pron | عَلَيْكِي`,
  lev: `
    كَتَب | asp:i per:1 num:p prc1:bi_prog | بنكتب
    كَتَب | asp:i per:3 num:p prc1:bi_prog | بيكتبوا
    كَتَب | asp:i per:3 gen:m num:s prc1:Eam_prog | عم يكتب
    كَتَب | asp:p per:1 num:s enc1:2ms_iobj | كتبت لك
    كَتَب | asp:p per:3 gen:f num:s | كَتَبِت
    قال | asp:p per:1 num:s enc1:3ms_iobj | قُلْت لُه
    راح | asp:i per:3 num:p prc1:Ha_fut | حَيْرُوحُوا
    راح | asp:p per:1 num:p | رُحْنا
    حَكَى | asp:p per:1 num:s | حَكَيْت
    حَكَى | asp:i per:3 num:p | يِحْكُوا
    حَكَى | asp:c gen:f num:s | اِحْكِي
    حَطّ | asp:p per:1 num:p | حَطَّيْنا
    حَطّ | asp:i per:3 gen:m num:s enc0:3ms_dobj | يْحُطُّه
    اَكَل | asp:i per:3 gen:m num:s | ياكُل
    سَأَل | asp:p per:3 num:p enc0:3ms_dobj | سَأَلُوه
    بِدّ | enc0:2ms_pron | بِدَّك
    بِدّ | enc0:1s_pron enc2:part_neg | بِدِّيش
    سَيّارَة | num:s enc0:1s_poss | سَيّارْتِي
    سَيّارَة | num:p prc0:Al_det | السَّيّارات
    بَيْت | num:s prc0:hAl_dem | هالْبَيْت
    بَيْت | num:s prc1:Ea_prep prc0:Al_det | عالْبَيْت
    اَب | enc0:3ms_poss | اَبُوه`,
  glf: `
    كَتَب | asp:i per:3 num:p | يكتبون
    كَتَب | asp:i per:2 gen:f num:s | تكتبين
    كَتَب | asp:i per:1 num:p prc1:bi_fut | بنكتب
    قال | asp:i per:3 num:p | يْقُولُون
    قال | asp:p per:1 num:s enc1:2ms_iobj | قلت لك
    قال | asp:i per:2 gen:m num:s prc3:$_ques | شتقول
    شاف | asp:p per:1 num:s enc0:2fs_dobj | شفتج
    مَشَى | asp:p per:1 num:p | مشينا
    مَشَى | asp:i per:3 num:p | يمشون
    سَوَّى | asp:p per:1 num:s | سَوَّيْت
    سَوَّى | asp:i per:2 gen:f num:s | تْسَوِّين
    حَطّ | asp:p per:1 num:s | حَطَّيْت
    اَكَل | asp:i per:3 num:p | ياكلون
    سَأَل | asp:i per:3 num:p enc0:1s_dobj | يسألوني
    سَيّارَة | num:s enc0:3fs_poss | سَيّارَتْها
    بَيْت | num:s prc1:bi_prep prc0:hAl_dem | بِهالْبَيْت
    شَمْس | num:s prc0:Al_det | الشَّمْس
    فِي | prc3:$_ques enc0:2ms_pron | شْفِيك`,
  irq: `
    كِتَب | asp:i per:3 num:p | يِكْتِبُون
    كِتَب | asp:i per:3 gen:m num:s prc1:da_prog | دَيِكْتِب
    كِتَب | asp:p per:3 gen:f num:s | كِتْبَت
    قال | asp:p per:1 num:s enc1:3ms_iobj | قلت له
    راد | asp:i per:2 gen:m num:s prc3:$_ques | شتريد
    راح | asp:i per:2 gen:f num:s | تْرُوحِين
    راح | asp:p per:1 num:p | رِحْنا
    شاف | asp:p per:1 num:s enc0:2fs_dobj | شِفْتِج
    حِكَى | asp:p per:1 num:s | حكيت
    سَوَّى | asp:i per:3 num:p | يْسَوُّون
    حَبّ | asp:p per:1 num:s | حَبَّيْت
    اَكَل | asp:i per:3 gen:m num:s | ياكُل
    سَيّارَة | num:s enc0:1p_poss | سَيّارَتْنا
    بَيْت | num:s prc0:hAl_dem | هالْبَيْت
    بَيْت | num:s prc1:li_prep prc0:Al_det | لِلْبَيْت`,
};

/** Sukun and the kind of a word's first alef are conventions. A form given without vowels, which vary by town, is compared without. */
function comparable(form: string, expected: string): string {
  const marks = /[\u064b-\u0651]/.test(expected) ? /\u0652/g : /[\u064b-\u0652]/g;
  return toWorkingForm(form).replace(marks, '').replaceAll('ٱ', 'ا');
}

describe.each(Object.keys(FORMS) as Dialect[])('%s', (dialect) => {
  const options = { dialect, model: 'fast' } as const;
  const rows = FORMS[dialect].trim().split('\n');

  test.each(rows.map((row) => row.trim().split(' | ')))(
    '%s with %s is %s, which analyzes back',
    async (lemma, features, expected) => {
      const forms = await generate(lemma, features, options);
      const spelled = forms.map(({ diac }) => comparable(diac, expected));
      expect(spelled).toContain(comparable(expected, expected));

      const form = forms[spelled.indexOf(comparable(expected, expected))];
      const { tokens } = await analyze(form.coda.replaceAll(' ', ''), options);
      expect(tokens[0].analyses.map(({ diac }) => diac)).toContain(form.diac);
    },
    30_000,
  );
});
