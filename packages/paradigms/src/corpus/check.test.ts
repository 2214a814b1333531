import { readFileSync } from 'node:fs';
import { checkCorpus } from './check';

async function problemsIn(text: string): Promise<string[]> {
  const { problems } = await checkCorpus('c', Buffer.from(text));
  return problems.map(({ place, severity, message }) => `${place} ${severity} ${message}`);
}

test('a clean corpus has its sizes and layers, and no problems', async () => {
  expect(await checkCorpus('sample.tsv', readFileSync('fixtures/corpora/sample.tsv'))).toMatchObject({
    kind: 'text',
    sentences: 2,
    words: 6,
    lemmas: 5,
    layers: { lemma: 6, gloss: 5 },
    partsOfSpeech: { noun: 3, verb: 2, punc: 1 },
    problems: [],
  });
});

test('every bad row is listed', async () => {
  expect(await problemsIn('word,pos\nكتب,verbb\nبيت,noun\nبيت,noun,x\n')).toEqual([
    expect.stringMatching(/^c:2 error "verbb"/),
    expect.stringMatching(/^c:4 error expected 2 cells/),
  ]);
});

test('an unreadable file is one error', async () => {
  expect(await problemsIn('a,b\nبيت,بيت')).toEqual([expect.stringMatching(/^c:1 error expected a header/)]);
});

test.each([
  ['word,lemma\nكتب,درس', 'c:2 warning the lemma "درس" shares no letters with "كتب".'],
  [`word,lemma\n${'بيوت,بَيْت\n'.repeat(8)}بيوت,بيت`, 'c:10 warning "بيوت" has the lemma "بيت" only here'],
  [
    `word,pos\nبيت,verb\n${'بيت,noun\n'.repeat(8)}`,
    'c:2 warning "بيت" has the pos "verb" only here, and "noun" 8 times.',
  ],
  ['word,segments,bw\nبيته,بيت+ه,NOUN', 'differ in their number of parts'],
  ['word,bw\nبيت,NUON', 'no Buckwalter tag in "NUON" names a stem'],
  ['word,pos,asp\nبيت,noun,p', 'has an aspect'],
  ['word,diac\nمدرسة,كَتَب', 'Has a column shifted?'],
  ['word\nما بعرف', 'has a space'],
  ['word,lemma\nktb,katab', 'c warning no word is in Arabic script.'],
  ['lemma,pos\nبيت,noun\nبيت,noun', 'c:3 warning "بيت" is already listed at c:2.'],
  ['lemma,pos,plural\nبيت,noun,house', 'the plural "house" shares no letters'],
])('%j looks like a slip', async (text, message) => {
  expect(await problemsIn(text)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['a lemma given again and again', `word,lemma\n${'نسوان,مرة\n'.repeat(3)}`],
  ['a rare reading whose lemma other words have', `word,lemma\n${'كاتب,كاتِب\n'.repeat(8)}كاتب,كاتَب\nيكاتب,كاتَب`],
  ['a respelling', 'word,coda\nكتييييير,كثير\nهاقولك,هاقول لك'],
])('%s is no slip', async (_, text) => {
  expect(await problemsIn(text)).toEqual([]);
});
