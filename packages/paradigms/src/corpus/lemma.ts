/** A lemma without the sense number and imperfect vowel that the LDC's lexicons add: كَتَب-ُ_1 becomes كَتَب. */
export function bareLemma(lemma: string): string {
  return lemma.replace(/(?<=\p{Script=Arabic}\p{M}*)(-[\u064e-\u0650aiu]+)?(_\d+)?$/u, '');
}
