import { foldLetters, type LabelledWord } from '@lahja/core';

/**
 * Curras's lemmas that are ours in another spelling, by their folded letters unless those are another word's. As they
 * stand, only a guess or a rare homograph has them.
 */
const LEMMAS: Record<string, string> = {
  ين: 'وَيْن',
  بو: 'اَب',
  ابو: 'اَب',
  اخو: 'اَخ',
  خو: 'اَخ',
  اشي: 'شِي',
  لسا: 'لِسَّة',
  برضه: 'بَرْضُو',
  هاذ: 'هاذا',
  هاذي: 'هاذا',
  هدولا: 'هَذُول',
  ايا: 'اِيّاه',
  اياني: 'اِيّاه',
  ياه: 'اِيّاه',
  ياها: 'اِيّاه',
  ياك: 'اِيّاه',
  هيها: 'هَيّ',
  هينا: 'هَيّ',
  هيكا: 'هَيْك',
  انوا: 'اِنُّو',
  لمن: 'لَمّا',
  بره: 'بَرّا',
  حوالين: 'حَوالَي',
  عِن: 'عِنْد',
  جمب: 'جَنْب',
  تاني: 'ثانِي',
  تالت: 'ثالِث',
  كتير: 'كَثِير',
  اخد: 'اَخَذ',
  بعت: 'بَعَث',
  جا: 'اِجا',
  اجي: 'اِجا',
  ي: 'يِيّ',
  م: 'اِمّ',
};

/** Function words whose lemma there is vowelled like a noun's: كَيْف is "how", not "mood". */
const PARTS_OF_SPEECH: Record<string, string[]> = {
  كيف: ['adv_interrog'],
  مين: ['pron_interrog', 'pron_rel'],
  طيب: ['interj', 'adj'],
  هون: ['adv'],
  هلا: ['adv', 'verb_nom'],
  يي: ['interj'],
  مليون: ['noun_num'],
  فش: ['verb_pseudo'],
  بد: ['verb_pseudo'],
  مثل: ['adv'],
  فوق: ['adv'],
  دون: ['adv'],
};

/** A word of Curras, which has lemmas only, in our conventions. */
export function currasLabel(word: string, lex: string): LabelledWord {
  // Some lemmas end in a tatweel and a sense number: بِدّـ1.
  const own = lex.replace(/(?<=[ء-ْ])ـ?\d?$/, '');
  const key = foldLetters(own);
  // An adverb in ـاً has its noun's lemma there.
  if (foldLetters(word) === `${key}ا` && key.length > 1) return { word, pos: ['adv', 'verb_nom'] };
  // A reflexive verb often has its Egyptian lemma: اِتْذَكَّر for تْذَكَّر.
  const lemma = LEMMAS[own] ?? LEMMAS[key] ?? own.replace(/^اِ(?=تْ)/, '');
  const pos = PARTS_OF_SPEECH[foldLetters(lemma)];
  return pos ? { word, lemma, pos } : { word, lemma };
}
