import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { packBits, readBits } from './bits';
import {
  adapt,
  compileModel,
  evaluate,
  modelWords,
  ngramCounts,
  NgramModel,
  type NgramTable,
  NgramTrainer,
  NO_HISTORY,
  openModel,
  prune,
  readArpa,
  scoreSentence,
  scoreWords,
  type TrainOptions,
  writeArpa,
} from './index';
import { findWord, packVocabulary, unpackVocabulary } from './vocabulary';

const fixture = (name: string): string => readFileSync(join(__dirname, '../../../fixtures/lm', name), 'utf8');
const split = (sentence: string): string[] => sentence.split(' ').filter(Boolean);
const CORPUS = fixture('corpus.txt').trim().split('\n').map(split);
const SEEDED = { seed: 7, numRuns: 40 };

function train(sentences: string[][], options: TrainOptions): NgramTable {
  const trainer = new NgramTrainer();
  for (const sentence of sentences) trainer.add(sentence);
  return trainer.train(options);
}

const open = (table: NgramTable): NgramModel => new NgramModel(compileModel(table));
const arpa = (table: NgramTable): string => [...writeArpa(table)].join('');

function expectNormalized(table: NgramTable, sentences: string[][]): void {
  const model = open(table);
  for (const sentence of sentences) {
    const next = { state: model.start };
    for (const word of [...sentence, '</s>']) {
      const { state } = next;
      const sum = table.vocabulary.reduce((total, _, id) => total + 10 ** model.score(state, id, next), 0);
      expect(sum).toBeCloseTo(1, 4);
      model.score(state, model.id(word), next);
    }
  }
}

describe('training', () => {
  test('discounts counts of 1, 2 and more by their counts of counts', () => {
    // With the end mark, 4 words occur once, 2 twice, and one each 3 and 4 times: the discounts are 0.5, 1.25 and 1.
    const model = open(train([split('a b c d d e e f f f g g g g')], { order: 1 }));
    const shared = (4 * 0.5 + 2 * 1.25 + 2 * 1) / 9;
    const expected = [0.5, 0.75, 2, 3, 0, 0.5].map((count) => expect.closeTo(Math.log10((count + shared) / 15), 5));
    expect(scoreWords(model, split('a d f g z'))).toEqual(expected);
  });

  test('backs off to how many words precede a word, not how often it occurs', () => {
    const model = open(train(['a x', 'b x', 'c x', ...Array(9).fill('d y')].map(split), { order: 2 }));
    const alone = (word: string): number => model.score(NO_HISTORY, model.id(word), { state: 0 });
    expect(alone('x')).toBeGreaterThan(alone('y'));
  });

  test('gives distributions that sum to one, cut, pruned and adapted too', () => {
    const texts = fc.array(fc.array(fc.constantFrom(...'abcdef'), { maxLength: 7 }), { minLength: 1, maxLength: 12 });
    const minCounts = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(texts, fc.integer({ min: 1, max: 6 }), minCounts, fc.nat(30), (text, order, minCounts, size) => {
        const table = train(text, { order, minCounts });
        const domain = train(text.slice(0, 2), { order, vocabulary: table.vocabulary });
        for (const model of [table, prune(table, { size }), adapt(table, domain, 0.4)]) {
          expectNormalized(model, [...text.slice(0, 3), split('a z b')]);
        }
      }),
      SEEDED,
    );
  });

  test('adapting favours the domain', () => {
    const general = train(CORPUS, { order: 3 });
    const domain = CORPUS.slice(5, 8);
    const adapted = adapt(general, train(domain, { order: 3, vocabulary: general.vocabulary }), 0.5);
    expect(evaluate(open(adapted), domain).perplexity).toBeLessThan(evaluate(open(general), domain).perplexity);
    expect(() => adapt(general, train(domain, {}), 0.5)).toThrow('the same words');
  });

  test.each<[string[][], TrainOptions, string]>([
    [[], {}, 'Expected sentences to train on'],
    [[['a b']], {}, 'without spaces'],
    [[['</s>']], {}, 'other than <s> and </s>'],
    [CORPUS, { order: 0 }, 'Expected order to be a whole number of at least 1, but got 0.'],
    [CORPUS, { minCounts: [] }, 'minCounts'],
  ])('refuses bad input %#', (text, options, message) => expect(() => train(text, options)).toThrow(message));
});

describe('pruning', () => {
  const table = train(CORPUS, { order: 3 });

  test('meets a size, and loses more the more it drops', () => {
    const perplexities = [120, 60, 20, 0].map((size) => {
      const pruned = prune(table, { size });
      expect(pruned.words.length - pruned.ends[1]).toBeLessThanOrEqual(size);
      return evaluate(open(pruned), CORPUS).perplexity;
    });
    expect(perplexities).toEqual([...new Set(perplexities)].sort((a, b) => a - b));
  });

  test('keeps the telling n-grams of a model read from ARPA', async () => {
    const pruned = prune(await readArpa(arpa(table)), { threshold: 0.02 });
    expect(ngramCounts(pruned)[1]).toBeLessThan(ngramCounts(table)[1] / 2);
    expect(arpa(pruned)).toContain('\tأريد أن');
    expectNormalized(pruned, CORPUS);
  });
});

describe('ARPA', () => {
  const recorded = JSON.parse(fixture('kenlm.json')) as Record<string, Record<string, number[]>>;
  const SMALL =
    '\\data\\\nngram 1=3\nngram 2=1\n\n\\1-grams:\n-99 <s> -0.5\n-1 </s>\n-1 a\n\\2-grams:\n-0.2 <s> a\n\\end\\\n';

  test.each(Object.keys(recorded))('%s scores as in KenLM', async (name) => {
    const model = await openModel(fixture(name));
    for (const [sentence, scores] of Object.entries(recorded[name])) {
      expect(scoreWords(model, split(sentence))).toEqual(scores.map((score) => expect.closeTo(score, 5)));
    }
  });

  test('reads back what it writes, from text, bytes, gzip, a Blob or the binary form', async () => {
    const text = fixture('pruned.arpa');
    const binary = compileModel(await readArpa(text));
    const windows = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`);
    for (const source of [text, windows, gzipSync(text), new Blob([gzipSync(text)]), binary, new Blob([binary])]) {
      expect(arpa((await openModel(source)).toTable())).toBe(text);
    }
  });

  test('gives unknown words -100 when there is no <unk>', async () => {
    expect(scoreWords(await openModel(SMALL), ['z'])).toEqual([-100.5, -1]);
  });

  test.each([
    ['\\data\\', 'data', 'expected a \\data\\ line'],
    ['1=3', '1=99999999999', 'm:9: expected 99999999999 1-grams, as the header says, but got 3.'],
    ['ngram 2', 'ngram 3', 'm:3: expected "ngram 2=COUNT"'],
    ['-1 a', 'x a', 'm:8: expected the logarithm of a probability, but got "x".'],
    ['-1 a', '0.5 a', 'm:8: expected the logarithm of a probability'],
    ['-1 a', '-1 a NaN', 'm:8: expected the logarithm of a back-off weight'],
    ['-1 a', '-1 </s>', 'm:8: this 1-gram is also on line 7.'],
    ['-1 </s>', '-1 b', 'm:9: the 1-grams lack </s>.'],
    ['<s> a', '<s> b', 'm:10: "b" is not among the 1-grams.'],
    ['<s> a', 'a', 'm:10: expected a probability, a 2-gram'],
    ['2-grams', '3-grams', 'm:9: expected \\2-grams:'],
    ['\\end\\', '', 'm:10: expected \\end\\'],
  ])('reports %s changed to %s', async (from, to, message) => {
    await expect(readArpa(SMALL.replace(from, to), 'm')).rejects.toThrow(message);
  });

  test('reports cut gzip, other encodings and endless lines', async () => {
    await expect(readArpa(gzipSync(SMALL).subarray(0, 40))).rejects.toThrow('is not whole UTF-8 text');
    await expect(readArpa(Uint8Array.of(0xe3, 0xe4, 10))).rejects.toThrow('is not whole UTF-8 text');
    await expect(readArpa(gzipSync('x'.repeat(300_000)))).rejects.toThrow(':1: expected a line of at most');
  });
});

describe('the binary form', () => {
  const table = train(CORPUS, { order: 4 });

  test.each([
    [8, 0.02],
    [16, 1e-4],
  ] as const)('at %d bits is within %d a word', (bits, error) => {
    const [exact, rounded] = [open(table), new NgramModel(compileModel(table, { bits }))];
    for (const sentence of CORPUS.flatMap((words) => [words, [...words].reverse()])) {
      const difference = Math.abs(scoreSentence(exact, sentence) - scoreSentence(rounded, sentence));
      expect(difference).toBeLessThan(error * (sentence.length + 1));
    }
  });

  test('is refused when cut short', async () => {
    await expect(openModel(compileModel(table).subarray(0, 200), 'm.bin')).rejects.toThrow('m.bin is truncated');
  });

  test('finds exactly the words that it holds', () => {
    const word = fc.string({ unit: fc.constantFrom('ا', 'ب', 'z', '😂'), minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, size: 'medium' }), fc.array(word), (listed, others) => {
        const words = [...new Set([...listed, 'ب'.repeat(listed.length * 5)])].sort();
        const packed = packVocabulary(words);
        expect(unpackVocabulary(packed)).toEqual(words);
        for (const query of [...words, ...others, '']) expect(findWord(packed, query)).toBe(words.indexOf(query));
      }),
      SEEDED,
    );
  });

  test.each([1, 7, 19, 31])('packs numbers of %d bits', (width) => {
    const values = Uint32Array.from({ length: 100 }, (_, at) => Math.imul(at, 0x9e3779b1) >>> (32 - width));
    const packed = packBits(values, width);
    expect(values.map((_, at) => readBits(packed, width, at))).toEqual(values);
  });
});

test.each([
  ['أُريـدُ شيئًا', 'أريد شيئا'],
  ['إن أن ان على علي', 'إن أن ان على علي'],
  ['١٢ 3.5 Paris @user', '<number> <number> <foreign> <foreign>'],
  ['نعم, لا; كيف? «هنا» 😂', 'نعم ، لا ، كيف ؟ " هنا " <symbol>'],
])('the model sees %s as %s', (text, words) => expect(modelWords(text).join(' ')).toBe(words));
