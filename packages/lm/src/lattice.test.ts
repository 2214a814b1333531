import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import {
  type Choice,
  decode,
  type Edge,
  type Lattice,
  nBest,
  type NgramModel,
  openModel,
  posteriors,
  readSlf,
  scoreSentence,
  wordMesh,
  writeSlf,
} from './index';

let model: NgramModel;
beforeAll(async () => {
  model = await openModel(readFileSync(join(__dirname, '../../../fixtures/lm/trigram.arpa')));
});

const SEEDED = { seed: 7, numRuns: 150 };
const OPTIONS = { modelWeight: 0.7, wordBonus: 0.4, unknownPenalty: 1.5 };
const slot = (...phrases: string[]): Choice[] =>
  phrases.map((phrase) => ({ words: phrase.split(' ').filter(Boolean), weight: 0 }));

const choice = fc.record({
  words: fc.array(fc.constantFrom('لا', 'أريد', 'أن', 'أذهب', 'إلى', 'قطار'), { maxLength: 2 }),
  weight: fc.integer({ min: -20, max: 0 }).map((tenths) => tenths / 10),
});
const lattices: fc.Arbitrary<Lattice> = fc
  .tuple(
    fc.array(fc.array(choice, { minLength: 1, maxLength: 3 }), { maxLength: 5 }),
    fc.array(fc.tuple(fc.nat(3), choice), { maxLength: 3 }),
  )
  .map(([slots, jumps]) => {
    const { nodes, edges } = wordMesh(slots);
    const longer = jumps.map(([from, jump]) => ({ ...jump, from, to: from + 2 })).filter(({ to }) => to < nodes);
    return { nodes, edges: [...longer, ...edges] };
  });

function allPaths(lattice: Lattice): { edges: Edge[]; text: string; score: number }[] {
  const from = (node: number): Edge[][] =>
    node === lattice.nodes - 1
      ? [[]]
      : lattice.edges.flatMap((edge) => (edge.from === node ? from(edge.to).map((rest) => [edge, ...rest]) : []));
  const paths = from(0).map((edges) => {
    const words = edges.flatMap((edge) => edge.words);
    const score =
      edges.reduce((sum, edge) => sum + edge.weight, 0) +
      OPTIONS.modelWeight * scoreSentence(model, words) +
      OPTIONS.wordBonus * words.length -
      OPTIONS.unknownPenalty * words.filter((word) => word === 'قطار').length;
    return { edges, text: words.join(' '), score };
  });
  return paths.sort((a, b) => b.score - a.score);
}

describe('decoding', () => {
  test('chooses by context, and returns the payloads', () => {
    const lattice = wordMesh([
      slot('هو لا'),
      ['أريد أن', 'يريد أن'].map((phrase, payload) => ({ ...slot(phrase)[0], payload })),
      [...slot('أذهب'), { words: ['يَذْهَب'], scoredAs: ['يذهب'], weight: 0 }],
    ]);
    const { words, edges } = decode(lattice, model);
    expect(words.join(' ')).toBe('هو لا يريد أن يَذْهَب');
    expect(edges[1].payload).toBe(1);
  });

  test('agrees with trying every path', () => {
    fc.assert(
      fc.property(lattices, fc.constantFrom(1, 5, 1000), (lattice, n) => {
        const paths = allPaths(lattice);
        const distinct = new Map([...paths].reverse().map(({ text, score }) => [text, score]));
        const found = nBest(lattice, model, n, OPTIONS);
        const scores = [...distinct.values()].sort((a, b) => b - a).slice(0, n);
        expect(found.map(({ score }) => score)).toEqual(scores.map((score) => expect.closeTo(score, 6)));
        expect(new Set(found.map(({ words }) => words.join(' '))).size).toBe(found.length);
        for (const { words, score } of found) expect(distinct.get(words.join(' '))).toBeCloseTo(score, 6);
        expect(decode(lattice, model, OPTIONS)).toEqual(found[0]);

        const mass = (some: typeof paths): number => some.reduce((sum, { score }) => sum + 10 ** score, 0);
        const shares = lattice.edges.map(
          (edge) => mass(paths.filter(({ edges }) => edges.includes(edge))) / mass(paths),
        );
        expect(posteriors(lattice, model, OPTIONS)).toEqual(shares.map((share) => expect.closeTo(share, 6)));
      }),
      SEEDED,
    );
  });

  test('is not slowed by the many paths that spell one sentence', () => {
    expect(nBest(wordMesh(Array(200).fill(slot('لا', 'لا', 'لا'))), model, 1000)).toHaveLength(1);
  });

  test('takes a sentence of 20,000 words', () => {
    const lattice = wordMesh(Array(20_000).fill(slot('لا', 'أريد')));
    expect(nBest(lattice, model, 3).map(({ words }) => words.length)).toEqual([20_000, 20_000, 20_000]);
    const [first, second] = posteriors(lattice, model);
    expect(first + second).toBeCloseTo(1, 5);
  });

  test('reports bad lattices and options', () => {
    const edge = { from: 1, to: 0, words: [], weight: 0 };
    expect(() => decode({ nodes: 2, edges: [edge] }, model)).toThrow('edge 0 leads from 1 to 0');
    expect(() => decode(wordMesh([[{ words: [], weight: NaN }]]), model)).toThrow('edge 0 has NaN');
    expect(() => decode(wordMesh([slot('لا'), []]), model)).toThrow('Expected a path from node 0 to node 2');
    expect(() => decode(wordMesh([]), model, { beam: 0 })).toThrow('Expected beam');
    expect(() => nBest(wordMesh([]), model, 1001)).toThrow('from 1 to 1000, but got 1001');
  });
});

describe('SLF', () => {
  const sentences = (lattice: Lattice): string[] =>
    allPaths(lattice)
      .map(({ text, score }) => `${text} ${score.toFixed(6)}`)
      .sort();
  const SMALL = 'N=3 L=2\nI=0\nI=1\nI=2\nJ=0 S=0 E=1 W=a\nJ=1 S=1 E=2 W=b a=-1\n';

  test('reads back the same sentences and scores', () => {
    fc.assert(
      fc.property(lattices, (lattice) => {
        expect(sentences(readSlf(writeSlf(lattice, 'a name')))).toEqual(sentences(lattice));
      }),
      SEEDED,
    );
  });

  test('keeps words that need escapes', () => {
    const words = ['"', "'a'", "$y'", 'a b', '\\123', 'a=b', '!NULL', '<s>', '#يوم'];
    expect(decode(readSlf(writeSlf(wordMesh([[{ words, weight: 0 }]]))), model).words).toEqual(words);
  });

  test('reads words on nodes, long names, natural logarithms, scales and octal bytes', () => {
    const text = [
      '# nodes out of order',
      'lmscale=2',
      'NODES=3 LINKS=2',
      'I=0 W=</s>',
      'I=1 WORD=\\331\\204\\330\\247',
      'I=2 W="a b"',
      'J=0 START=1 END=0',
      'J=1 S=2 E=1 acoustic=-1 l=-2',
    ].join('\r\n');
    expect(readSlf(text).edges).toEqual([
      { from: 0, to: 1, words: ['a b'], weight: 0 },
      { from: 1, to: 2, words: ['لا'], weight: expect.closeTo(-5 / Math.LN10, 9) },
      { from: 2, to: 3, words: [], weight: 0 },
    ]);
  });

  test.each([
    ['N=3', 'N=99999999999', 'f:1: expected 99999999999 nodes, as this line says, but got 3.'],
    ['N=3', '', 'f:1: expected a field N='],
    ['I=2', 'I=1', 'f:4: node 1 is listed twice.'],
    ['E=2', 'E=7', 'f:6: expected a listed node for E=, but got 7.'],
    ['E=2', 'E=0', 'f:2: expected no cycles'],
    ['S=1', 'S=0', 'f:1: expected one end node, but got 2.'],
    ['a=-1', 'a=x', 'f:6: expected a number for a=, but got "x".'],
    ['W=a', 'word', 'f:5: expected name=value'],
  ])('reports %s changed to %s', (from, to, message) => {
    expect(() => readSlf(SMALL.replace(from, to), 'f')).toThrow(message);
  });
});
