import type { Candidate } from './analyzer/candidate';
import { createLexeme, type Affix } from './lexicon/entries';
import { SCHEMES, segmentWord, type Scheme } from './segmentation';

function affix(text: string): Affix {
  const morphs = (text.match(/\S+/g) ?? []).map((it) => ({ form: it.split('/')[0], tag: it.split('/')[1] }));
  return { morphs, keys: morphs.map(({ form }) => form), features: {}, joins: [], hash: 0, keyHash: 0 };
}

/** Reads `prefixes | stem | suffixes`. `letters` differ from the morphs' where two of them share a letter. */
function candidate(analysis: string, letters = analysis.replace(/[^ء-ي]/g, '')): Candidate {
  const [
    prefix,
    {
      morphs: [stem],
    },
    suffix,
  ] = analysis.split('|').map(affix);
  const stemStart = letters.indexOf(stem.form, prefix.keys.join('').length - 2);
  return {
    prefix,
    stem: { ...stem, lexeme: createLexeme(stem.form, 'noun'), features: {}, hash: 0 },
    suffix,
    letters,
    stemStart,
    stemEnd: stemStart + stem.form.length,
  } as Candidate;
}

function split(word: Candidate, scheme: Scheme, typed = word.letters, field: 'text' | 'tag' = 'text'): string {
  return segmentWord(word, typed, scheme)
    .map((segment) => segment[field])
    .join('+');
}

// prettier-ignore
test.each([
  // analysis, then farasa, d1, d2, d3, atb and bw
  ['و/CONJ ب/PREP ال/DET | مدرس/NOUN | ة/NSUFF_FEM_SG', 'و+ب+ال+مدرس+ة', 'و+بالمدرسة', 'و+ب+المدرسة', 'و+ب+ال+مدرسة', 'و+ب+المدرسة', 'و+ب+ال+مدرس+ة'],
  ['و/CONJ س/FUT_PART ي/IV3MP | كتب/IV | ون/IVSUFF_SUBJ:MP ها/IVSUFF_DO:3FS', 'و+س+يكتب+ون+ها', 'و+سيكتبونها', 'و+س+يكتبونها', 'و+س+يكتبون+ها', 'و+س+يكتبون+ها', 'و+س+ي+كتب+ون+ها'],
  ['ما/NEG_PART ب/PROG_PART ي/IV3MS | حب/IV | ها/IVSUFF_DO:3FS ش/NEG_PART', 'ما+ب+يحب+ها+ش', 'مابيحبهاش', 'ما+ب+يحبهاش', 'ما+ب+يحب+ها+ش', 'ما+ب+يحب+ها+ش', 'ما+ب+ي+حب+ها+ش'],
  ['ل/PREP ل/DET | بيت/NOUN |', 'ل+ال+بيت', 'للبيت', 'ل+لبيت', 'ل+ل+بيت', 'ل+لبيت', 'ل+ل+بيت'],
  ['| رم/PV | ى/', 'رمى', 'رمى', 'رمى', 'رمى', 'رمى', 'رمى'],
])('splits %s by each scheme', (analysis, ...expected) => {
  expect(SCHEMES.map((scheme) => split(candidate(analysis), scheme))).toEqual(expected);
});

test.each([
  ['| في/PREP | ي/PRON_1S', 'في', 'في', 'PREP'],
  ['| علي/PREP | ي/PRON_1S', 'علي', 'علي', 'PREP'],
  ['| قال/PV | ل/PREP ي/PRON_1S', 'قالي', 'قا+ل+ي', 'V+PREP+PRON'],
  ['| من/PREP | ي/PRON_1S', 'مني', 'من+ي', 'PREP+PRON'],
  ['ل/PREP | له/NOUN_PROP |', 'لله', 'ل+الله', 'PREP+NOUN'],
  ['ما/NEG_PART | كتب/PV | ش/NEG_PART', 'ماكتبش', 'ما+كتب+ش', 'PART+V+NEG_PART'],
])('gives Farasa segments and tags for %s', (analysis, letters, segments, tags) => {
  const word = candidate(analysis, letters);
  expect([split(word, 'farasa'), split(word, 'farasa', letters, 'tag')]).toEqual([segments, tags]);
});

test.each([
  ['حبيييبكككك', 'حبيييب+كككك'],
  ['حَبِيـبَك', 'حبيب+ك'],
  ['حبیبک', 'حبیب+ک'],
  ['ﺣﺒﻴﺒﻚ', 'حبيب+ك'],
])('keeps the letters of %s as typed', (typed, expected) => {
  expect(split(candidate('| حبيب/NOUN | ك/POSS_PRON_2MS'), 'farasa', typed)).toBe(expected);
});
