import { passagesOf } from './passages';

test.each([
  ['', []],
  [' \n ', []],
  ['one two', ['one two']],
  ['a b. c d e f', ['a b. ', 'c d e f']],
  ['one two three', ['one two ', 'three']],
  ['abcdefghij', ['abcdefgh', 'ij']],
  ['abcdefg😂', ['abcdefg', '😂']],
])('cuts %j', (text, passages) => {
  expect(passagesOf(text, 8)).toEqual(passages);
});
