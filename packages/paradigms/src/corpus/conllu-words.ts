import { foldLetters, fromUniversalFeatures, stripMarks } from '@lahja/core';
import { featuresAround, stemAmong } from './buckwalter-tags';
import type { CorpusWord } from './corpus';
import { withoutGaps } from './gaps';
import { bareLemma } from './lemma';
import { mergeTaggings, type Tagging } from './tags';

/** A line of CoNLL-U: a stem with its inflection, or a clitic. */
export interface SyntacticWord {
  form: string;
  lemma: string;
  upos: string;
  xpos: string;
  feats: string;
  notes: Record<string, string>;
  tagging: Tagging | undefined;
  /** Whether XPOS gave one of our parts of speech, as it does for the stem in our own output. */
  exact: boolean;
}

/** A word as written, with the lines that it is split into. */
export interface WrittenToken {
  place: string;
  form: string;
  notes: Record<string, string>;
  words: SyntacticWord[];
}

/** The Buckwalter tags that our own output gives clitics in XPOS. */
const CLITIC_TAG = /^(PREFIX|SUFFIX|CONJ|PREP|SUB_CONJ|\w+_PART|(DEM|INTERROG)_PRON|(POSS_)?PRON_\w+|\w+_[DI]O:\w+)$/;

/** The clitics that Universal Dependencies tags only as particles or determiners, by their letters. */
// prettier-ignore
const PARTICLES: Record<string, string> = {
  و: 'CONJ', ف: 'CONJ', ال: 'DET', ا: 'INTERROG_PART', س: 'FUT_PART', ح: 'FUT_PART', ه: 'FUT_PART',
  ب: 'PROG_PART', عم: 'PROG_PART', ل: 'SUB_CONJ', ما: 'NEG_PART', م: 'NEG_PART', لا: 'NEG_PART', ش: 'NEG_PART',
};

/** Pronoun enclitics by their letters, for treebanks that give no features. */
// prettier-ignore
const PERSONS: Record<string, string> = {
  ي: '1S', ني: '1S', نا: '1P', ك: '2S', كي: '2FS', كم: '2P', كو: '2P', كن: '2FP', كما: '2D',
  ه: '3MS', و: '3MS', ها: '3FS', هم: '3P', هن: '3FP', هما: '3D',
};

/** The Buckwalter tag that a line stands for, as far as telling stems from clitics needs. */
function tagOf({ form, upos, xpos, feats, tagging }: SyntacticWord, at: number, words: SyntacticWord[]): string {
  if (CLITIC_TAG.test(xpos)) return xpos;
  const letters = foldLetters(form);
  if (upos === 'PRON' && at > 0 && Object.hasOwn(PERSONS, letters)) {
    const { per, gen = '', num } = fromUniversalFeatures(feats);
    const host = words[at - 1].upos;
    const role = /VERB|AUX/.test(host) ? 'DO:' : /NOUN|ADJ|PROPN|NUM/.test(host) ? 'POSS_PRON_' : 'PRON_';
    return role + (per && num ? `${per}${gen}${num}`.toUpperCase() : PERSONS[letters]);
  }
  if (upos === 'ADP') return 'PREP';
  if (/PART|CONJ|DET|AUX/.test(upos) && Object.hasOwn(PARTICLES, letters)) return PARTICLES[letters];
  return upos === 'CCONJ' ? 'SUB_CONJ' : (tagging?.pos ?? 'part').toUpperCase();
}

/** Treebanks leave the article on its noun, where after ل it has lost its alef: ل + لبيت. */
function hasArticle({ form, lemma, upos }: SyntacticWord, before?: SyntacticWord): boolean {
  const [letters, cited] = [stripMarks(form), stripMarks(lemma).replace('ٱ', 'ا')];
  const afterLam = before !== undefined && stripMarks(before.form) === 'ل' && letters.startsWith('ل');
  if (!/NOUN|ADJ|PROPN|NUM/.test(upos) || cited === '_') return false;
  if (afterLam) return !cited.startsWith('ل') && !cited.startsWith('ال');
  return letters.startsWith(cited.startsWith('ال') ? 'الال' : 'ال');
}

function inflectionOf(word: SyntacticWord, before?: SyntacticWord): Record<string, string> {
  const features = fromUniversalFeatures(word.feats);
  if (hasArticle(word, before) || (word.exact && features.stt === 'd')) return { ...features, prc0: 'Al_det' };
  // Some treebanks call a noun definite when what it belongs to is.
  return features.stt === 'd' && before?.upos !== 'DET' && word.upos === 'NOUN' ? { ...features, stt: 'c' } : features;
}

/** A written word's labels: its stem's, with a feature for each clitic. */
export function joinWords({ place, form, notes, words }: WrittenToken): CorpusWord {
  const morphemes = words.map((word, at) => ({ text: word.form, tag: tagOf(word, at, words) }));
  const marked = words.map(({ exact, xpos }) => exact && !CLITIC_TAG.test(xpos));
  const onlyMarked = marked.indexOf(true) === marked.lastIndexOf(true) ? marked.indexOf(true) : -1;
  const at = onlyMarked >= 0 ? onlyMarked : Math.max(stemAmong(morphemes), 0);
  const stem = words[at];
  const features = { ...inflectionOf(stem, words[at - 1]), ...featuresAround(morphemes, at) };
  // With no FEATS and no clitic, a treebank has said nothing of the word's features.
  const told = Object.keys(features).length > 0;
  return withoutGaps({
    place,
    word: form,
    diac: notes.Vform?.trim(),
    lemma: stem.lemma === '_' && form !== '_' ? undefined : bareLemma(stem.lemma),
    root: stem.notes.Root?.replace(/[_ ]/g, ''),
    ...(stem.tagging && mergeTaggings(told ? { features } : undefined, stem.tagging)),
    // Our own output gives a word with no clitics as it was typed, which may not be how its stem is spelled.
    segments: words.length === 1 && stem.exact ? undefined : words.map((word) => word.form),
    gloss: notes.Gloss ?? stem.notes.Gloss,
  });
}
