import { combine } from './ranker';

const token = { probabilities: [0.6, 0.3] };
const close = (values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 3));

test('with no weight on the networks, the first model decides', () => {
  expect(combine(token, [1, 0], Float32Array.of(-5, 5), 0)).toEqual(close([0.6, 0.3]));
});

test('scores multiply the odds, and the candidates out of the running keep their share', () => {
  const scores = Float32Array.of(9, 9, 0, 0, Math.log(2), Math.log(4));
  expect(combine(token, [1, 1, 0.5], scores, 2)).toEqual(close([0.3, 0.6]));
});

test('extreme scores and a probability of zero give no NaN', () => {
  expect(combine({ probabilities: [1, 0] }, [1, 1], Float32Array.of(-1e4, 1e4), 0)).toEqual([0, 1]);
});
