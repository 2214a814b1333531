import { parseFeatures, stripMarks, tokenize, type LabelledWord } from '@lahja/core';
import { shuffled } from '@lahja/tagger';
import { packFolder } from '../folders';
import { readCsv, readText, readTsv } from '../lexicon/sources/files';
import { currasLabel } from './curras';
import { withOurFunctionWords } from './function-words';
import { readShamiLabels } from './shami';
import { STANDARD } from './shipped';
import { readTreebank } from './treebank';

export type Sentence = LabelledWord[];

/** Sentences to learn from, with whichever layers their source has. */
export interface LabelledCorpus {
  name: string;
  dialect: string;
  weight: number;
  sentences: Sentence[];
}

/** How many of the books' vowelled sentences to learn from. They are children's stories, so more would crowd out news. */
const VOWELLED_SENTENCES = 1500;

/** Every open corpus with labels, and the packs' own model-labelled sentences. */
export function labelledCorpora(data: string, dialects: readonly string[]): LabelledCorpus[] {
  const ours = (sentences: Sentence[], dialect: string): Sentence[] =>
    withOurFunctionWords(sentences, readOwnSentences(dialect));
  const corpora: [name: string, dialect: string, weight: number, read: () => Sentence[]][] = [
    ['curras', 'lev', 1, () => readCurras(data)],
    ['shami', 'lev', 0.9, () => readShamiLabels(data)],
    ['ud-madar', 'lev', 0.5, () => ours(readTreebank(data, 'ud/ajp_madar-ud-test.conllu'), 'lev')],
    ['saidi', 'egy', 0.5, () => ours(readSaidi(data), 'egy')],
    ['ud-pud', 'msa', 1, () => readTreebank(data, 'ud/ar_pud-ud-test.conllu')],
    [
      'wild2max',
      'msa',
      1,
      () =>
        ours(
          ['dev', 'test'].flatMap((part) => readWild2Max(data, part)),
          'msa',
        ),
    ],
    ['vowelled-books', 'msa', 0.5, () => ours(readVowelledBooks(data), 'msa')],
  ];
  for (const dialect of ['egy', 'lev', 'glf'])
    corpora.push(['qcri', dialect, 1, () => ours(readQcri(data, dialect), dialect)]);
  for (const dialect of dialects) corpora.push(['model-labelled', dialect, 1.3, () => readOwnSentences(dialect)]);
  // People quote and mix in Standard Arabic, whose forms a dialect's model would otherwise take for names: سيقود.
  for (const dialect of dialects.filter((it) => it !== STANDARD))
    corpora.push(['standard', dialect, 0.4, readStandardForms]);
  return corpora
    .filter(([, dialect]) => dialects.includes(dialect))
    .map(([name, dialect, weight, read]) => ({ name, dialect, weight, sentences: read() }));
}

/** Groups rows into sentences wherever their key changes. */
function runsOf<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Row[][] {
  const runs: Row[][] = [];
  rows.forEach((row, at) => (at > 0 && keyOf(row) === keyOf(rows[at - 1]) ? runs.at(-1)!.push(row) : runs.push([row])));
  return runs;
}

function readCurras(data: string): Sentence[] {
  const rows = readCsv<{ sentence_index: string; word: string; lex: string }>(data, 'curras/curras_train.csv');
  return runsOf(rows, (row) => row.sentence_index).map((sentence) =>
    sentence.filter(({ word }) => word && !word.startsWith('@@')).map(({ word, lex }) => currasLabel(word, lex)),
  );
}

export function readQcri(data: string, dialect: string): Sentence[] {
  const rows = readTsv(data, `qcri/${dialect}_train.tsv`).slice(1);
  return runsOf(rows, ([, , sentence]) => sentence).map((sentence) =>
    sentence
      .filter(([, , , , word]) => word !== 'EOS' && word !== '0')
      .map(([, , , , word, segments, tags]) => ({ word, farasa: { segments, tags } })),
  );
}

/** A `NULL` word is a part of the next one that CODA writes apart. */
function readSaidi(data: string): Sentence[] {
  const rows = readTsv(data, 'saidi-coda/Released_CODA__SEA.tsv').slice(1);
  return runsOf(rows, ([line]) => line).map((sentence) =>
    sentence.flatMap(([, word, , coda = 'NULL'], at): Sentence => {
      const beside = [sentence[at - 1]?.[1], sentence[at + 1]?.[1], coda];
      return word === 'NULL' ? [] : [beside.includes('NULL') ? { word } : { word, coda }];
    }),
  );
}

/** Each row is one word of a sentence, with the rest of the sentence around it. */
function readWild2Max(data: string, part: string): Sentence[] {
  const wordsOf = (text: string): string[] => text.split(' ').filter((word) => word !== '');
  const rows = readTsv(data, `wild2max/Wild2Max_${part}.tsv`)
    .slice(1)
    .filter(([genre]) => genre !== 'Poetry');
  return runsOf(rows, ([, after, word, before]) => wordsOf(`${before} ${word} ${after}`).join(' ')).map((run) => {
    const [, after, word, before] = run[0];
    const sentence = wordsOf(`${before} ${word} ${after}`).map(vowelledWord);
    for (const [, , own, preceding, diac] of run) sentence[wordsOf(preceding).length] = { word: stripMarks(own), diac };
    const places = run.map(([, , , preceding]) => wordsOf(preceding).length);
    return sentence.slice(Math.max(Math.min(...places) - 2, 0), Math.max(...places) + 3);
  });
}

function vowelledWord(diac: string): LabelledWord {
  const word = stripMarks(diac);
  return word === diac ? { word } : { word, diac };
}

function readVowelledBooks(data: string): Sentence[] {
  const lines = readText(data, 'raw/msa.books.txt.gz')
    .split('\n')
    .filter((line) => line.length < 400 && line.length > 60 && stripMarks(line).length < line.length * 0.65);
  return shuffled(lines, 1)
    .slice(0, VOWELLED_SENTENCES)
    .map((line) => tokenize(line).map(({ text }) => vowelledWord(text)));
}

/** Our sentences give every clitic, so one that they leave out is absent. */
const UNMARKED = { vox: 'a', prc3: '0', prc2: '0', prc1: '0', prc0: '0', enc0: '0', enc1: '0', enc2: '0' };

/** Our Standard sentences that have a form which no dialect has, with only that word labelled. */
function readStandardForms(): Sentence[] {
  const isStandard = ({ features = {} }: LabelledWord): boolean =>
    features.prc1 === 'sa_fut' || features.prc1 === 'li_jus' || (features.asp !== undefined && features.num === 'd');
  return readOwnSentences(STANDARD)
    .filter((sentence) => sentence.some(isStandard))
    .map((sentence) => sentence.map((label) => (isStandard(label) ? label : { word: label.word })));
}

export function readOwnSentences(dialect: string): Sentence[] {
  const lines = readText(packFolder(dialect), 'tables/sentences.tsv').split('\n');
  const rows = lines
    .filter((line) => !line.startsWith('#') && !line.startsWith('word\t'))
    .map((line) => line.split('\t'));
  return runsOf(rows, (row) => String(row.length > 1))
    .filter(([first]) => first.length > 1)
    .map((sentence) =>
      sentence.map(([word, diac, lemma, pos, features]) => ({
        word,
        lemma,
        pos: [pos],
        coda: stripMarks(diac),
        diac,
        features: { ...UNMARKED, ...parseFeatures(features) },
      })),
    );
}
