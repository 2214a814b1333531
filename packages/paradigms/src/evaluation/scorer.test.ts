import { plainAnalysis, type Analysis } from '@lahja/core';
import type { CorpusWord } from '../corpus/corpus';
import { evaluate, type Outcome } from './scorer';

const analysis = (fields: Partial<Analysis>): Analysis => ({
  ...plainAnalysis({ text: 'كتب', kind: 'word' }),
  ...fields,
});
const WROTE = analysis({ lemma: 'كَتَب', diac: 'كَتَب', pos: 'verb', features: { asp: 'p', per: '3' } });
const BOOKS = analysis({ lemma: 'كِتاب', diac: 'كُتُب', pos: 'noun', features: { num: 'p' } });
const GUESS = { ...WROTE, source: 'guess' } as const;

function outcome(gold: Partial<CorpusWord>, ...analyses: Analysis[]): Outcome {
  return { gold: { place: 'c:2', word: 'كتب', ...gold }, analyses, chosen: analyses[0] };
}

test('recall, accuracy, OOV and the causes of mistakes', () => {
  const books = { lemma: 'كِتاب' };
  const result = evaluate([
    outcome(books, BOOKS, WROTE),
    outcome(books, WROTE, BOOKS),
    outcome(books, WROTE, BOOKS),
    outcome(books, WROTE),
    outcome(books, GUESS),
  ]);
  expect(result).toMatchObject({
    words: 5,
    oov: 20,
    analysesPerWord: 1.4,
    causes: { unknownWord: 1, missingAnalysis: 1, wrongChoice: 2 },
  });
  expect(result.scores.lemma).toEqual({ words: 5, recall: 60, accuracy: 20 });
  expect(result.scores.pos).toBeUndefined();
  expect(result.mistakes[0]).toMatchObject({ cause: 'wrongChoice', expected: 'كِتاب', got: 'كَتَب', count: 2 });
});

test('a right guess counts for accuracy, and for recall an unknown word is a name', () => {
  expect(evaluate([outcome({ pos: 'verb' }, GUESS)]).scores.pos).toMatchObject({ recall: 0, accuracy: 100 });
  expect(evaluate([outcome({ pos: 'noun_prop' }, GUESS)]).scores.pos).toMatchObject({ recall: 100, accuracy: 0 });
});

test('a conjunction needs one analysis that is right on every layer', () => {
  const { scores } = evaluate([outcome({ lemma: 'كِتاب', pos: 'verb' }, WROTE, BOOKS)]);
  expect([scores.lemma!.recall, scores.pos!.recall]).toEqual([100, 100]);
  expect(scores.all).toEqual({ words: 1, recall: 0, accuracy: 0, of: ['pos', 'pos5', 'lemma'] });
});

test('punctuation counts for accuracy, but not for OOV or analyses a word', () => {
  const comma = outcome({ word: '،', lemma: '،' }, plainAnalysis({ text: '،', kind: 'punctuation' }));
  expect(evaluate([comma, outcome({ lemma: 'كِتاب' }, GUESS)])).toMatchObject({
    arabicWords: 1,
    oov: 100,
    scores: { lemma: { accuracy: 50 } },
  });
});

const HIS_BOOKS = analysis({
  ...BOOKS,
  stem: 'كتاب',
  features: { num: 'p', enc0: '3ms_poss' },
  segments: [
    { text: 'كتاب', tag: 'NOUN' },
    { text: 'ات', tag: 'NSUFF_FEM_PL' },
    { text: 'ه', tag: 'POSS_PRON_3MS' },
  ],
});

test.each<[keyof ReturnType<typeof evaluate>['scores'], Partial<CorpusWord>, Analysis, number]>([
  ['pos', { pos: 'adj' }, BOOKS, 0],
  ['pos5', { pos: 'adj' }, BOOKS, 100],
  ['pos5', { pos: 'noun_prop' }, BOOKS, 0],
  ['pos', { pos: 'noun_quant', posChoices: ['noun_quant', 'noun'] }, BOOKS, 100],
  ['lemma', { lemma: 'كتاب' }, BOOKS, 0],
  ['lemmaLetters', { lemma: 'كتاب' }, BOOKS, 100],
  ['coda', { coda: 'ما أكتب' }, analysis({ coda: 'مااكتب' }), 100],
  ['coda', { coda: 'مدرسة' }, analysis({ coda: 'مدرسه' }), 0],
  ['diac', { diac: 'كَتَبْ' }, WROTE, 100],
  ['diac', { diac: 'كُتِب' }, WROTE, 0],
  ['tags', { pos: 'verb', features: { asp: 'p' } }, WROTE, 100],
  ['tags', { pos: 'verb', features: { asp: 'p', per: '1' } }, WROTE, 0],
  ['tags', { pos: 'noun', features: { num: 'p' } }, HIS_BOOKS, 0],
  ['stem', { segments: ['كتاب', 'ات', 'ه'], bw: ['NOUN', 'NSUFF_FEM_PL', 'POSS_PRON_3MS'] }, HIS_BOOKS, 100],
  ['stem', { lemma: 'كتاب', segments: ['كتابات', 'ه'] }, HIS_BOOKS, 100],
  ['stem', { lemma: 'حب', segments: ['ب', 'يحب'] }, analysis({ stem: 'يحب' }), 100],
  ['stem', { lemma: 'كتاب', segments: ['كتاباته'] }, HIS_BOOKS, 0],
])('%s for %j', (metric, gold, chosen, accuracy) => {
  expect(evaluate([outcome(gold, chosen)]).scores[metric]!.accuracy).toBe(accuracy);
});

test.each([
  ['كتاب', 100],
  ['كِتَابْ', 100],
  ['كُتّاب', 0],
  ['كاتب', 0],
])('with loose vowels, the lemma %s', (lemma, accuracy) => {
  expect(evaluate([outcome({ lemma }, BOOKS)], { looseVowels: true }).scores.lemma!.accuracy).toBe(accuracy);
});
