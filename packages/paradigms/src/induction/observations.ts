import { cleanWord, foldLetters, formatFeatures, splitLetters, stripMarks, tokenize, toWorkingForm } from '@lahja/core';
import type { Corpus, CorpusWord } from '../corpus';

/** A distinct word of a corpus with its labels, and every place where it stands. */
export interface Observation extends Omit<CorpusWord, 'place'> {
  lemma: string;
  /** The conventional spelling, as far as it is known, a letter at a time with its marks. A space follows its letter. */
  units: string[];
  letters: string;
  /** Whether the corpus gives the conventional spelling. */
  conventional: boolean;
  /** Whether it comes from running text, where affixes may be clitics that have no label. */
  running: boolean;
  tokens: CorpusWord[];
}

const SPELLING = /^[ء-غف-يٱپچژڤگ][ء-غف-\u0652\u0670ٱپچژڤگ ]*$/;

/** The lemma of a word that has other labels but none: the segment that is its stem, or else the word. */
function impliedLemma({ word, coda, diac, pos, segments }: CorpusWord): string | undefined {
  if (segments !== undefined) return segments.reduce((a, b) => (stripMarks(b).length > stripMarks(a).length ? b : a));
  return diac ?? coda ?? (pos === undefined ? undefined : cleanWord(word).letters);
}

/** The analyzer sees only a word's letters, so numbered placeholders such as فلان1 and فلان2 must share a lemma. */
function withoutNumber(lemma: string, word: string): string {
  return /\d/.test(word) ? lemma.replace(/\d/g, '') || lemma : lemma;
}

function observe(token: CorpusWord, lemma: string, running: boolean): Observation | undefined {
  const isWord = tokenize(token.word, { pretokenized: true }).every(({ kind }) => kind === 'word');
  const { letters: typed } = cleanWord(token.word);
  // The analyzer shortens حلووو itself, but a lemma such as ههه keeps its letters.
  const word = typed.replace(/(.)\1{2,}/g, (run, letter: string) =>
    stripMarks(lemma).includes(letter.repeat(3)) ? run : letter,
  );
  if (!isWord || word === '' || /^[#-]/.test(lemma)) return undefined;
  const given = [token.diac, token.coda].map((it) => it?.replaceAll('ـ', '')).find((it) => it && SPELLING.test(it));
  const units: string[] = [];
  for (const unit of splitLetters(toWorkingForm(given ?? word).replaceAll('ٱ', 'ا'))) {
    if (unit[0] === ' ') units[units.length - 1] += ' ';
    else units.push(unit);
  }
  const letters = units.map((unit) => unit[0]).join('');
  return { ...token, word, lemma, units, letters, conventional: given !== undefined, running, tokens: [] };
}

/** Gathers the Arabic words that have labels. `lemmaOf` may supply the lemma of a word that has none. */
export function observationsOf(
  corpora: readonly Corpus[],
  lemmaOf: (word: CorpusWord) => string | undefined = () => undefined,
): Observation[] {
  const distinct = new Map<string, Observation | undefined>();
  for (const { sentences, kind } of corpora) {
    for (const token of sentences.flat()) {
      const { word, coda, diac, pos, features, segments } = token;
      const id = [word, coda, diac, token.lemma, pos, features && formatFeatures(features), segments].join('\t');
      if (!distinct.has(id)) {
        const implied = token.lemma === undefined ? impliedLemma(token) : undefined;
        const lemma = token.lemma ?? (implied && (lemmaOf(token) ?? implied));
        distinct.set(
          id,
          lemma ? observe(token, withoutNumber(lemma, word).normalize('NFC'), kind === 'text') : undefined,
        );
      }
      distinct.get(id)?.tokens.push(token);
    }
  }
  const observations = [...distinct.values()].filter((it) => it !== undefined);
  // Where most words have features, a bare word that has none, such as a preposition, needs none.
  if (observations.filter(({ features }) => features !== undefined).length * 3 > observations.length) {
    for (const it of observations) if (it.pos && foldLetters(it.letters) === foldLetters(it.lemma)) it.features ??= {};
  }
  return observations;
}
