import { foldLetters, type LabelledWord } from '@lahja/core';

/** Curras's lemmas, in folded letters, that are ours in another spelling. As they stand, only a guess has them. */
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
  const lemma = LEMMAS[key] ?? own.replace(/^اِ(?=تْ)/, '');
  return key in PARTS_OF_SPEECH ? { word, lemma, pos: PARTS_OF_SPEECH[key] } : { word, lemma };
}
