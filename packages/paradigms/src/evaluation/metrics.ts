import {
  cleanWord,
  contradicts,
  editDistance,
  foldLetters,
  formatFeatures,
  isClitic,
  stripMarks,
  toWorkingForm,
  type Analysis,
} from '@lahja/core';
import { morphemesOf, stemAmong } from '../corpus/buckwalter-tags';
import type { CorpusWord } from '../corpus/corpus';
import { isUnlabelledClitic } from '../tables/inventory';

/** What is asked of one word on one metric. */
export interface Check {
  expected: string;
  passes(analysis: Analysis): boolean;
  /** What an analysis has in place of what was expected. */
  got(analysis: Analysis): string;
}

/** The tags of the affixes that a coarse segmentation leaves on the stem. A built pack's unlabelled ones may be such. */
const INFLECTION = /^([IC]V\d|NSUFF|CASE|DET$|PREFIX|SUFFIX)|SUBJ|MOOD/;

/** The five classes of Eskander et al.: nominals, names, verbs, particles and punctuation. */
export function pos5(pos: string): string {
  const own = new Map([
    ['noun_prop', 'PROP'],
    ['verb', 'VRB'],
    ['punc', 'PNX'],
  ]).get(pos);
  return own ?? (/^(noun|adj|adv|pron|digit|abbrev)/.test(pos) ? 'NOM' : 'PRT');
}

function composed(text: string): string {
  return text.normalize('NFC');
}

/** Unvowelled, with one alef and no spaces, as Eskander et al. compare spellings and stems. */
function spelling(text: string): string {
  return stripMarks(text)
    .replace(/[أإآٱ]/g, 'ا')
    .replace(/[\sـ]/g, '');
}

/** Without the marks that only a convention decides: sukun, wasla and the fatha before an alef. */
function vowels(text: string): string {
  return toWorkingForm(text)
    .replace(/\u0652|\s/g, '')
    .replaceAll('ٱ', 'ا');
}

function same(
  expected: string | undefined,
  got: Check['got'],
  fold = (text: string): string => text,
): Check | undefined {
  if (expected === undefined) return undefined;
  const wanted = fold(expected);
  return { expected, got, passes: (analysis) => fold(got(analysis)) === wanted };
}

/** The same letters, and no mark against one that the corpus has: كتب and كُتب allow كُتُب, but كَتب does not. */
function compatible(expected: string | undefined, got: Check['got']): Check | undefined {
  if (expected === undefined) return undefined;
  const { letters, marks = [] } = cleanWord(expected.replace(/\s/g, ''));
  const passes = (form: string): boolean => spelling(form) === spelling(expected) && !contradicts(letters, marks, form);
  return { expected, got, passes: (analysis) => passes(got(analysis)) };
}

function posCheck({ pos, posChoices = [pos!] }: CorpusWord, fold = (tag: string): string => tag): Check | undefined {
  if (pos === undefined) return undefined;
  const allowed = posChoices.map(fold);
  return { expected: fold(pos), got: (it) => fold(it.pos), passes: (it) => allowed.includes(fold(it.pos)) };
}

/** The part of speech, every feature that the corpus gives, and no clitic but those. */
function tagsCheck(word: CorpusWord): Check | undefined {
  const { pos = '', features } = word;
  if (features === undefined) return undefined;
  const shown = (analysis: Analysis): string =>
    formatFeatures(
      Object.fromEntries(
        Object.entries(analysis.features).filter(
          ([name]) => name in features || (isClitic(name) && !isUnlabelledClitic(name)),
        ),
      ),
    );
  const [wanted, part] = [formatFeatures(features), posCheck(word)];
  return {
    expected: `${pos} ${wanted}`.trim(),
    got: (analysis) => `${pos && analysis.pos} ${shown(analysis)}`.trim(),
    passes: (analysis) => (part?.passes(analysis) ?? true) && shown(analysis) === wanted,
  };
}

/** The segment that the tags call the stem, or with no tags, the one that has most of the lemma's letters. */
function goldStem({ word, lemma = word, segments, bw }: CorpusWord): string | undefined {
  if (segments === undefined) return undefined;
  const morphemes = bw?.length === segments.length ? morphemesOf(bw) : [];
  const tagged = morphemes[stemAmong(morphemes)];
  if (tagged !== undefined) return segments[tagged.at];
  const cited = foldLetters(lemma);
  const shared = (segment: string): number =>
    Math.max(segment.length, cited.length) - editDistance(foldLetters(segment), cited);
  return segments.map(stripMarks).sort((a, b) => shared(b) - shared(a) || b.length - a.length)[0];
}

/** A stem as corpora may cut it: bare, or with any of the inflection around it. */
function stemsOf({ stem, segments, features }: Analysis): string[] {
  const morphemes = morphemesOf(segments.map(({ tag }) => tag));
  const at = morphemes[stemAmong(morphemes)]?.at ?? segments.findIndex(({ text }) => text === stem);
  const inflects = (index: number): boolean => INFLECTION.test(segments[index]?.tag ?? '');
  const stems = [stem];
  for (let first = at; first >= 0 && (first === at || inflects(first)); first--) {
    for (let last = at; last === at || inflects(last); last++) {
      stems.push(segments.slice(first, last + 1).reduce((text, segment) => text + segment.text, ''));
    }
  }
  // The article is ل alone after ل, and a built pack may have joined it to the clitic before it.
  return features.prc0 === 'Al_det' ? stems.flatMap((it) => [it, `ال${it}`, `ل${it}`]) : stems;
}

function stemCheck(word: CorpusWord): Check | undefined {
  const expected = goldStem(word);
  if (expected === undefined) return undefined;
  // A ta marbuta opens before a pronoun, and corpora differ on which to write: مدرسة+ه or مدرست+ه.
  const fold = (text: string): string => spelling(text).replace(/ة$/, 'ت');
  return { expected, got: ({ stem }) => stem, passes: (it) => stemsOf(it).map(fold).includes(fold(expected)) };
}

const CHECKS = {
  pos: (word) => posCheck(word),
  pos5: (word) => posCheck(word, pos5),
  lemma: ({ lemma }, loose) => (loose ? compatible : same)(lemma, (it) => it.lemma, composed),
  lemmaLetters: ({ lemma }) => same(lemma, (it) => it.lemma, foldLetters),
  coda: ({ coda }) => same(coda, (it) => it.coda, spelling),
  stem: stemCheck,
  diac: ({ diac }, loose) => (loose ? compatible : same)(diac, (it) => it.diac, vowels),
  tags: tagsCheck,
} satisfies Record<string, (word: CorpusWord, loose: boolean) => Check | undefined>;

export type SimpleMetric = keyof typeof CHECKS;

/** Each paper's conjunction: `all` is Eskander et al.'s, and `full` is Zalmout et al.'s. */
export const CONJUNCTIONS = {
  all: ['pos', 'pos5', 'lemma', 'coda', 'stem'],
  full: ['pos', 'tags', 'lemma', 'diac'],
} satisfies Record<string, SimpleMetric[]>;

export type Metric = SimpleMetric | keyof typeof CONJUNCTIONS;

export const METRICS = [...Object.keys(CHECKS), ...Object.keys(CONJUNCTIONS)] as Metric[];

/** A check for each metric whose layer the word has. */
export function checksFor(word: CorpusWord, looseVowels: boolean): Map<SimpleMetric, Check> {
  const checks = new Map<SimpleMetric, Check>();
  for (const metric of Object.keys(CHECKS) as SimpleMetric[]) {
    const check = CHECKS[metric](word, looseVowels);
    if (check !== undefined) checks.set(metric, check);
  }
  return checks;
}
