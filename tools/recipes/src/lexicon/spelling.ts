import { fromBuckwalter, stripMarks } from '@lahja/core';

// Every word here is in NFC, which puts a letter's vowel before its shadda.
const WORD = /^[ء-غف-يٱپچڤگ][ء-غف-ْٰٱپچڤگ]+$/;

/** One word in Arabic letters, of two letters or more. */
export function isWord(text: string): boolean {
  return WORD.test(text) && stripMarks(text).length > 1 && !/ة.*[ء-ي]/.test(text);
}

/** Whether a vowelled word can be pronounced: no two vowels on a letter, no marks on alef, no three consonants in a row. */
export function isWellFormed(word: string): boolean {
  return isWord(word) && !/[ً-ِْ]{2}|ّْ|.[اى][ٌ-ْ]|ىّ|[ٌٍ]|اآ|اا|ِى|^ا[^َُِل]|^.ْ.ْ|^يْيِ.ْ|[ًْ].ّ$/.test(word);
}

/** A word's letters with a plain initial alef: what stays the same between sources. */
export function letters(word: string): string {
  return stripMarks(word.replace(/^[أإٱ]/, 'ا')).replaceAll('ٱ', 'ا');
}

/** Whether a word shows short vowels at all. */
export function isVowelled(word: string): boolean {
  return /[َُِ]/.test(word);
}

/** The tables' spelling of a vowelled word: long vowels and sukun written, no fatha before alef. */
export function tableSpelling(word: string): string {
  return word
    .normalize('NFC')
    .replace(/([ً-ْ])\1+/g, '$1')
    .replace(/(?<=[^ً-ْاآىةٱ])(?<!ِي|ُو)(ّ?)(?=ة|ى)/g, 'َ$1')
    .replace(/(?<=[^ً-ْاآىوي])(ّ?)(?=ي(?![ً-ِ]|ّ?[اةى]))/g, 'ِ$1')
    .replace(/(?<=[^ً-ْاآىوي])(ّ?)(?=و(?![ً-ِ]|ّ?[اةى]))/g, 'ُ$1')
    .replace(/َ(ّ?)(?=[اآ])/g, (match, shadda: string, at: number, whole: string) =>
      whole[at + match.length] === 'ا' ? shadda : match,
    )
    .replace(/(?<=[^ً-ْٰاآىٱ])(?<!ِّ?ي|ُّ?و)(?=[^ً-ْٰاى])/g, 'ْ')
    .replace(/(ِّ?ي|ُّ?و|ا)ْ/g, '$1')
    .replace(/آَ/g, 'آ')
    .replace(/(?<=[اٱ]ل)ْ(?=.[َُِ]?ّ)/g, '')
    .replace(/ْ$/, '');
}

/** MSA spelling, in which an initial alef with a vowel is hamzat wasl: ٱِسْتِخْدام. */
export function msaSpelling(word: string): string {
  return tableSpelling(word.replace(/^ا(?=[ُِ])/, 'ٱ').replace(/^إ(?![ً-ْ])/, 'إِ'));
}

/** CODA* spelling, in which a word begins with a plain alef and its vowel: اَكَل. */
export function dialectSpelling(word: string): string {
  const repaired = word
    .normalize('NFC')
    .replace(/^[إٱ](?![َُِ])/, 'اِ')
    .replace(/^أ(?![َُِ])/, 'اَ')
    .replace(/^[أإٱ]/, 'ا')
    .replace(/(ّ?)اً$/, 'ً$1ا')
    // The feminine ending is one suffix, however a dialect says it.
    .replace(/ِ(ّ?ة)$/, 'َ$1')
    // Slips that the dialects' sources make: يْؤكِّد, يِغْنِى, جَرِيئ, رَذّل, دَسَّ.
    .replace(/^يْ?ؤَ?(?=.[َِ]ّ|.ْ.ِ.$)/, 'يْأَ')
    .replace(/(ِّ?)ى$/, '$1ي')
    .replace(/ِيئ$/, 'ِيء')
    // Stray and missing vowels: يْسِيِر, سِاعَة, عَّذَّب, عَمَلْيَّة, يْوَفَّر.
    .replace(/(?<=^يْ?.ِي)ِ(?=.$)|(?<=ُو)ُ(?=.$)|(?<=^.)\u0650(?=ا.َ)|(?<=^.[\u064e-\u0650])\u0651/g, '')
    .replace(/ْ(?=يَّة$)/, 'ِ')
    .replace(/(?<=^يْ.َ.)َ(?=\u0651[^اى]$)/, 'ِ')
    .replace(/(?<![َُِ])ّ(?=[ب-غف-ه])/g, 'َّ')
    .replace(/(?<=[^وي])َ(ّ?)$/, '$1');
  return tableSpelling(repaired);
}

/** Reads Buckwalter without its sense number, imperfect vowel and stem marks: `katab-u_1` is كَتَب. */
export function fromCamel(buckwalter: string): string {
  return fromBuckwalter(buckwalter.replace(/[-_].*$/, '').replaceAll('#', ''));
}

/** A root as the tables write it, or nothing for a loan. */
export function rootSpelling(dotted: string): string {
  const arabic = /^[^A-Z]*NTWS/.test(dotted) ? '' : fromBuckwalter(dotted);
  const root = arabic.replace(/[. ]/g, '').replace(/[أإآؤئ]/g, 'ء');
  return /^[ءب-غف-ي]{2,5}$/.test(root) ? root : '';
}

/** Removes the article from a vowelled word, and the shadda that it put on a sun letter. */
export function withoutArticle(word: string): string {
  return word.replace(/^الِ(?=ا)ا/, 'اِ').replace(/^[اٱ]َ?لْ?(.[َُِ]?)ّ?/, '$1');
}

/** Removes a final case or mood vowel, or nunation. */
export function withoutEnding(word: string): string {
  return word.replace(/ً(ّ?)ى$/, 'َ$1ى').replace(/(?:ً(ّ?)ا|اً|[ً-ِْ](ّ?))$/, '$1$2');
}

/** The letters of a nominal with a suffix, after the changes at the join: مدرسة gives مدرسات. */
export function suffixed(lemma: string, suffix: string): string {
  const stem = letters(lemma);
  if (suffix === 'ات' || suffix === 'ة') return stem.replace(/ة$/, '').replace(/ى$/, 'ي') + suffix;
  return (lemma.endsWith('ّ') ? stem : stem.replace(/[يى]$/, '')).replace(/ة$/, 'ت') + suffix;
}
