import type { Analysis, Pack } from '@lahja/core';
import fc from 'fast-check';
import { compileToy } from '../../../fixtures/toy/compile';
import { createLahja, type EngineOptions } from './engine';
import type { Lahja } from './instance';

let pack: Pack;
let toy: Lahja;
const fresh = (): Promise<Lahja> => createLahja({ packs: [pack] });
beforeAll(async () => {
  ({ pack } = await compileToy());
  toy = await fresh();
});

const PIECES = 'كتب وبالمدرسه بيقولولك كتيييير ياشمس دَرس فرمتوا ﻻ ـ \u064e \u200f \ud83d 😂 ٣٫٥ #في_درس @a . ؟';
const texts = fc
  .array(fc.oneof(fc.constantFrom(...PIECES.split(' '), ' ', ' ', '\n'), fc.string({ unit: 'binary', maxLength: 2 })))
  .map((pieces) => pieces.join(''));

test.each<[string, Partial<Analysis>]>([
  ['بيكتبوها', { diac: 'بِيِكْتِبُوها', lemma: 'كَتَب', stem: 'يكتب', root: 'كتب', source: 'lexicon' }],
  ['وبالمدرسه', { coda: 'وبالمدرسة', source: 'respelled' }],
  ['قالولك', { coda: 'قالوا لك', features: { per: '3', num: 'p', enc1: '2ms_iobj' } }],
  ['كتيييير', { coda: 'كثير', source: 'respelled' }],
  ['بردك', { coda: 'برضك' }],
  ['كُتُب', { lemma: 'كِتاب' }],
  ['ياشمس', { coda: 'يا شمس', lemma: 'شَمْس' }],
  ['والزعتر', { lemma: 'زعتر', pos: 'noun', source: 'guess' }],
])('%s is %j', async (word, analysis) => {
  expect((await toy.disambiguate(word)).tokens).toMatchObject([analysis]);
});

test('tokens and the spaces between them rebuild any input, and edits rebuild any rewriting', async () => {
  const rebuilds = fc.asyncProperty(texts, async (text) => {
    const { tokens } = await toy.disambiguate(text, { top: 3 });
    let at = 0;
    for (const { start, end, text: own, confidence, alternatives } of tokens) {
      expect([text.slice(at, start).trim(), text.slice(start, end)]).toEqual(['', own]);
      expect(alternatives!.reduce((sum, it) => sum + it.confidence, confidence)).toBeLessThan(1.001);
      at = end;
    }
    expect(text.slice(at).trim()).toBe('');
    for (const { text: rewritten, edits } of [await toy.diacritize(text), await toy.normalize(text)]) {
      expect(edits.reduceRight((it, edit) => it.slice(0, edit.start) + edit.text + it.slice(edit.end), text)).toBe(
        rewritten,
      );
    }
  });
  await fc.assert(rebuilds, { seed: 1, numRuns: 150 });
});

test.each(['كَتَب', 'دَرَس', 'قال', 'كِتاب', 'شَمْس', 'مَدْرَسَة'])('what %s generates analyzes back', async (lemma) => {
  const clitics = ['', 'prc2:wa_conj prc1:bi_prog', 'enc0:3fs_dobj enc1:2ms_iobj', 'prc0:Al_det', 'enc0:3fs_poss'];
  const forms = (await Promise.all(clitics.map((features) => toy.generate(lemma, features)))).flat();
  expect(forms.length).toBeGreaterThanOrEqual(3);
  for (const { coda, diac, features, segments } of forms) {
    const { analyses } = (await toy.analyze(coda.replaceAll(' ', ''))).tokens[0];
    expect(analyses).toContainEqual(expect.objectContaining({ diac, lemma, features, segments }));
  }
});

test('a result depends neither on the batch nor on what was read before', async () => {
  const batch = fc.sample(texts, { seed: 2, numRuns: 300 });
  const together = await (await fresh()).disambiguate(batch, { top: 5 });
  const other = await fresh();
  for (let at = batch.length - 1; at >= 0; at--) {
    expect(await other.disambiguate(batch[at], { top: 5 })).toEqual(together[at]);
  }
});

test('results are plain data, and changing one changes no later one', async () => {
  const ruin = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    Object.values(value).forEach(ruin);
    for (const key of Object.keys(value)) Reflect.set(value, key, 'ruined');
  };
  const text = 'وبالمدرسه ياشمس كتب 😂';
  const results = (): Promise<unknown[]> =>
    Promise.all([toy.disambiguate(text, { top: 3 }), toy.analyze(text), toy.segment(text), toy.paradigm('قال')]);
  const first = await results();
  const copy: unknown = JSON.parse(JSON.stringify(first));
  ruin(first);
  expect(await results()).toEqual(copy);
});

test.each<[(lahja: Lahja) => Promise<unknown>, string, RegExp]>([
  [(it) => it.disambiguate(['كتب', 1] as never), 'bad-input', /Expected a string or an array.*the number 1/],
  [(it) => it.disambiguate('كتب', { top: 0 }), 'bad-option', /from 1 up for the option top/],
  [(it) => it.analyze('كتب', { top: 2 } as never), 'bad-option', /Unknown option "top"/],
  [(it) => it.segment('كتب', { scheme: 'd4' as never }), 'bad-option', /"d4". Expected one of: farasa/],
  [(it) => it.generate('كتب', 'asp:x'), 'bad-option', /Unknown asp "x"/],
  [(it) => it.generate('كتب', 'verb'), 'bad-option', /Expected features such as/],
  [(it) => it.lookup(null as never), 'bad-input', /Expected a lemma/],
  [(it) => it.translate('كتب'), 'bad-option', /Expected the option translator/],
  [() => createLahja({} as EngineOptions), 'bad-option', /Expected the option packs/],
  [() => createLahja({ packs: [pack], dialect: 'other' }), 'bad-pack', /"other" is missing.*toy/],
])('misuse %# says what was expected', async (call, code, message) => {
  await expect(call(toy)).rejects.toMatchObject({ name: 'LahjaError', code, message: expect.stringMatching(message) });
});

test('a stream takes a text only when the last result was taken, and closes its source', async () => {
  let [taken, closed] = [0, false];
  async function* endless(): AsyncIterable<string> {
    try {
      for (;;) yield `كتب ${++taken}`;
    } finally {
      closed = true;
    }
  }
  for await (const { tokens } of toy.stream(endless())) {
    await new Promise((resolve) => setTimeout(resolve));
    expect(tokens[1].text).toBe(String(taken));
    if (taken === 3) break;
  }
  expect([taken, closed]).toEqual([3, true]);
});

test('disposing frees the reranker once, and ends that instance alone', async () => {
  const reranker = { model: 'second', runtime: 'test', rerank: async () => {}, dispose: jest.fn() };
  const lahja = await createLahja({ packs: [pack], reranker: async () => reranker });
  expect(lahja.info).toMatchObject({ model: 'second', runtime: 'test', packs: { toy: '1.0.0' } });
  lahja.dispose();
  lahja.dispose();
  expect(reranker.dispose).toHaveBeenCalledTimes(1);
  await expect(lahja.disambiguate('كتب')).rejects.toThrow('disposed');
  expect(toy.terms('وبالمدرسه')).toEqual(['مدرسه']);
});
