import { letters, tableSpelling } from './spelling';

const C = '[ءأؤئب-غف-ويپچڤگ]';
const V = '[َُِ]';

/**
 * A dialect's perfect patterns, each with its possible imperfects, likeliest first.
 * `C` is a consonant, and `V` a short vowel. The first pattern that fits is the verb's.
 */
// prettier-ignore
const PATTERNS: [perfect: string, imperfects: string[]][] = [
  // Form X: اِسْتَعْمَل, اِسْتَغْنَى, اِسْتَفاد, اِسْتَمَرّ, اِسْتاهَل.
  ['(?:اِ)?سْت(VCْC|اC)َى', ['يِسْت$1ِي', 'يِسْت$1َى']],
  ['(?:اِ)?سْت(VCْC|اC)V(C)', ['يِسْت$1ِ$2']],
  ['(?:اِ)?سْت(VC)ا(C)', ['يِسْت$1ِي$2']],
  ['(?:اِ)?سْت(VC)V(Cّ)', ['يِسْت$1ِ$2']],
  // Forms V and VI, and the passive of four-letter verbs, keep their vowels: تْكَلَّم, تْقابَل, تْبَهْدَل.
  ['(?:اِ)?ت(?:V|ْ)(C(?:VCَّ|VCِّ|اCV|VCْCV)(?:C|ى))', ['يِتْ$1']],
  // Forms VII and VIII: اِنْكَسَر, اِشْتَرَى, اِحْتاج, اِهْتَمّ, اِتَّفَق; form IX: اِحْمَرّ.
  ['(?:اِ)?(CْC)V(C)َى', ['يِ$1ِ$2ِي', 'يِ$1ِ$2َى']],
  ['(?:اِ)?(CْC)V(C)V(C)', ['يِ$1ِ$2ِ$3']],
  ['(?:اِ)?(CْC(?:اC|VCّ))', ['يِ$1']],
  ['اِ(C)Vّ(C)V(C)', ['يِ$1ِّ$2ِ$3']],
  ['اِ(CVّ(?:CVّ|اCV)(?:C|ى))', ['يِ$1']],
  // Form IV: اَعْلَن, اَعْطَى, اَفاد, اَصَرّ.
  ['اَ(CْC)َى', ['يِ$1ِي']],
  ['اَ(CْC)V(C)', ['يِ$1ِ$2']],
  ['اَ(C)ا(C)', ['يْ$1ِي$2']],
  ['اَ(C)َ(Cّ)', ['يْ$1ِ$2']],
  // Forms II and III, and four-letter verbs: كَلَّم, سَوَّى, سافَر, بَهْدَل.
  ['اَ(C)Vّى', ['يْأَ$1ِّي']],
  ['اَ(C)Vّ(C)', ['يْأَ$1ِّ$2']],
  ['(CVC)Vّ[ىا]', ['يْ$1ِّي']],
  ['(CVC)Vّ(C)', ['يْ$1ِّ$2']],
  ['(C(?:ا|VCْ)C)َى', ['يْ$1ِي']],
  ['(C(?:ا|VCْ)C)V(C)', ['يْ$1ِ$2']],
  // Form I: قال, حَبّ, مَشَى, نِسِي, اَكَل, وَصَل, and sound verbs, where a guttural or a perfect in i calls for a.
  ['(C)ا(C)', ['يْ$1ُو$2', 'يْ$1ِي$2', 'يْ$1ا$2']],
  ['(C)V(Cّ)', ['يْ$1ِ$2', 'يْ$1ُ$2']],
  ['(C)V(C)(?:َى|ا)', ['يِ$1ْ$2ِي', 'يِ$1ْ$2َى']],
  ['(C)(?:V|ْ)(C)ِي', ['يِ$1ْ$2َى', 'يِ$1ْ$2ِي']],
  ['اَ(C)َ(C)', ['يا$1ُ$2', 'يِأْ$1ِ$2']],
  ['وV(C)V(C)', ['يُو$1َ$2', 'يُو$1ِ$2']],
  ['(C)(?:V|ْ)(C)(?:ِ|(?<=[حعهأ])V|V(?=[حخعغهأ]))(C)', ['يِ$1ْ$2َ$3', 'يِ$1ْ$2ِ$3', 'يُ$1ْ$2ُ$3']],
  ['(C)(?:V|ْ)(C)V(C)', ['يِ$1ْ$2ِ$3', 'يُ$1ْ$2ُ$3', 'يِ$1ْ$2َ$3']],
];

const COMPILED = PATTERNS.map(([perfect, imperfects]) => ({
  perfect: new RegExp(`^${perfect.normalize('NFC').replaceAll('C', C).replaceAll('V', V)}$`),
  imperfects,
}));

/** The imperfects that a perfect's pattern allows: none, if it is no verb's. */
export function possibleImperfects(lemma: string): string[] {
  const pattern = COMPILED.find(({ perfect }) => perfect.test(lemma));
  return pattern?.imperfects.map((imperfect) => tableSpelling(lemma.replace(pattern.perfect, imperfect))) ?? [];
}

/**
 * A dialect verb's imperfect, from its pattern. Text chooses the letters (يقول, not يقيل),
 * and the MSA cognates' imperfects choose the stem vowel.
 */
export function guessImperfect(
  lemma: string,
  isSeen: (typed: string) => boolean,
  standard: string[],
): string | undefined {
  const stemEnd = (imperfect: string): string => /[َُِا][^َُِا]*$/.exec(imperfect)?.[0] ?? '';
  const score = (imperfect: string): number =>
    2 * Number(isSeen(letters(imperfect))) + Number(standard.some((known) => stemEnd(known) === stemEnd(imperfect)));
  return possibleImperfects(lemma).sort((a, b) => score(b) - score(a))[0];
}
