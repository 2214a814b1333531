import { hashText } from '@lahja/core';
import fc from 'fast-check';
import { Chain, type Link } from './chain';
import { fixedNode, NEIGHBOUR_FEATURES, neighbourFeatures, PAIR_FEATURES, pairFeatures } from './context-features';
import type { WeightSource } from './weights';

const EDGE: Link = { hash: hashText('<edge>'), nodes: [fixedNode('<edge>')], probabilities: [1] };
const WEIGHTS: WeightSource = {
  get: (key) => Math.sin(key),
  getAll: (keys, count, weights) => weights.set([...keys.subarray(0, count)].map(Math.sin)),
};

const sentences = fc
  .array(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 })
  .map((words) =>
    words.map((odds, at): Link => {
      const nodes = odds.map((_, index) => fixedNode(`${at}.${index}`));
      return { hash: hashText(`${at}`), nodes, probabilities: odds.map((it) => it / 10) };
    }),
  );

/** Every way to choose a candidate for each word, with its features and its probability among those that `allows`. */
function paths(
  words: Link[],
  allows = (_: number[]): boolean => true,
): { choices: number[]; keys: number[]; probability: number }[] {
  const links = [EDGE, ...words, EDGE];
  const all = words.reduce<number[][]>(
    (starts, { nodes }) => starts.flatMap((start) => nodes.map((_, choice) => [...start, choice])),
    [[]],
  );
  const weighed = all.filter(allows).map((choices) => {
    const nodes = [0, ...choices, 0].map((choice, at) => links[at].nodes[choice]);
    const keys = nodes.slice(1).flatMap((node, last) => {
      const [own, pair] = [new Int32Array(NEIGHBOUR_FEATURES), new Int32Array(PAIR_FEATURES)];
      const [earlier, before, after] = [Math.max(last - 1, 0), last, last + 2].map((at) => links[at]?.hash ?? 0);
      neighbourFeatures(node, { earlier, before, after, personBefore: 0, personAfter: 0 }, own, 0);
      pairFeatures(nodes[last], node, pair, 0);
      return [...own, ...pair];
    });
    const prior = choices.reduce((product, choice, at) => product * words[at].probabilities[choice], 1);
    return { choices, keys, weight: prior * Math.exp(sum(keys.map(WEIGHTS.get))) };
  });
  const total = sum(weighed.map(({ weight }) => weight));
  return weighed.map(({ choices, keys, weight }) => ({ choices, keys, probability: weight / total }));
}

function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

test('marginals, free and under labels, are those of summing over every path', () => {
  const agrees = fc.property(sentences, (words) => {
    const { free, bound } = new Chain(WEIGHTS).of(words).contrast([words[0].nodes.map((_, at) => at === 0)], () => {});
    for (const [marginals, all] of [
      [free, paths(words)],
      [bound, paths(words, (choices) => choices[0] === 0)],
    ] as const) {
      const through = (at: number, choice: number): number =>
        sum(all.filter(({ choices }) => choices[at] === choice).map(({ probability }) => probability));
      expect(marginals).toEqual(words.map(({ nodes }, at) => nodes.map((_, it) => expect.closeTo(through(at, it), 9))));
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 50 });
});

test('a long sentence neither overflows nor underflows', () => {
  const word: Link = { hash: 1, nodes: [fixedNode('a'), fixedNode('b')], probabilities: [0.01, 0.001] };
  const marginals = new Chain(WEIGHTS).of(new Array(2000).fill(word)).marginals();
  expect(marginals.every((row) => Math.abs(sum(row) - 1) < 1e-6)).toBe(true);
});
