import { guessVowels } from './guess-vowels';
import { addForms, FEMININE_PLURAL, newLexeme, type Lexeme } from './lexeme';
import { sharesConsonants } from './plural-patterns';
import type { CorpusLemma } from './sources/levantine-corpora';
import type { WordCounts } from './sources/raw-text';
import { dialectSpelling, isVowelled, letters, suffixed } from './spelling';
import { possibleImperfects } from './verb-patterns';

const OPEN_CLASSES = /^(noun|noun_prop|adj|adj_comp|verb)$/;
const ARTICLE = /^و?(?:[بعهفك]?ال|لل)/;
const PARTICIPLE_OR_NISBA = /^(.ا.ِ.|مَ.ْ.ُو.|م[ُِْ].*(ّ|ْ.[َِ]).|.َ.ْ.ان|.{4,}ِيّ)$/;

/** A lexeme for a corpus's lemma, with the part of speech that its words show. Its forms are letters only. */
export function corpusLexeme(seen: CorpusLemma, counts: WordCounts): Lexeme | undefined {
  const typed = letters(seen.lemma);
  const vowelled = isVowelled(seen.lemma);
  // A word that occurs once here and in no other text is most often a slip, or words run together.
  const isAttested = counts.bare(typed) + counts.definite(typed) > 1 || (vowelled && seen.words.length > 1);
  if (typed.length < 3 || /(.)\1\1|^[هعب]?ال|^ابو./.test(typed) || !isAttested) return undefined;
  const lemma = dialectSpelling(
    vowelled
      ? seen.lemma.replace(/(?<!ي)[َُِ](ّ?)$/, '$1')
      : seen.pos === 'verb'
        ? perfectVowels(seen.lemma)
        : guessVowels(seen.lemma),
  );
  const pos = seen.pos ?? partOfSpeech(lemma, seen.words, counts);
  if (!OPEN_CLASSES.test(pos)) return undefined;

  const lexeme = newLexeme(lemma, pos);
  if (pos === 'verb')
    addForms(
      lexeme,
      'impf',
      ...possibleImperfects(lemma)
        .map(letters)
        .filter((form) => seen.words.some((word) => word.includes(form.slice(1)))),
    );
  if (pos !== 'noun') return lexeme;
  for (const stem of seen.words.map((word) => word.replace(ARTICLE, ''))) {
    if (stem === suffixed(lemma, FEMININE_PLURAL)) addForms(lexeme, 'pl', FEMININE_PLURAL);
    else if (!stem.includes(typed.slice(0, -1)) && sharesConsonants(lemma, stem)) addForms(lexeme, 'pl', stem);
  }
  return lexeme;
}

/** A perfect's short vowels are all fatha, but for the cluster in the middle of a four-letter verb. */
function perfectVowels(typed: string): string {
  return typed
    .replace(/^([^اتّ][^اّ])([^اّ][^ّ])$/, '$1ْ$2')
    .replace(/^ت(?=...)/, 'تْ')
    .replace(/^ا(.)(?=...)/, 'اِ$1ْ')
    .replace(/([ء-ي])(?![اِْ]|ّ?$)(?<!.ا)/g, '$1َ');
}

function partOfSpeech(lemma: string, words: string[], counts: WordCounts): string {
  const typed = letters(lemma);
  const definite = words.some((word) => ARTICLE.test(word) && !ARTICLE.test(typed));
  const stems = possibleImperfects(lemma).map((form) => letters(form).slice(1).replace(/[يى]$/, ''));
  const conjugated = stems.some((stem) =>
    words.some(
      (word) =>
        new RegExp(`^و?[بمح]?[يتنا]${stem}|^و?${typed.replace(/[ىي]$/, 'ي')}(ت|نا|وا)`).test(word) && word !== typed,
    ),
  );
  if (
    !definite &&
    stems.length > 0 &&
    (conjugated || (/َّ?.$/.test(lemma) && stems.some((stem) => counts.bare(`ي${stem}`) + counts.bare(`بي${stem}`) > 0)))
  )
    return 'verb';
  if (PARTICIPLE_OR_NISBA.test(lemma)) return 'adj';
  const invariant = words.every((word) => word.replace(/^(و|يا)?[لبع]?/, '') === typed || word === typed);
  return invariant && !definite && !typed.endsWith('ة') && counts.definite(typed) === 0 ? 'noun_prop' : 'noun';
}
