import { expectToCope, FUZZ_TIMEOUT, mutatedContainer, withHeader } from '../../../fixtures/mutations';
import { readContainer, writeContainer } from './container';

jest.setTimeout(FUZZ_TIMEOUT);

const FILE = writeContainer('sample', { title: 'لهجة' }, { numbers: Int32Array.of(1, 2) });
const read = (bytes: Uint8Array): unknown =>
  readContainer(bytes, 'sample', 'x.bin', { meta: { title: 'String' }, arrays: { numbers: 'Int32Array' } });
const header = (array: unknown[], title: unknown = ''): string =>
  JSON.stringify({ kind: 'sample', meta: { title }, arrays: [array] });

test('a damaged file is read or refused', () => expectToCope(mutatedContainer(FILE), read, 400));

test.each([
  ['{', 'it is not JSON'],
  ['null', '"header" should be Object, but is Null'],
  [header(['numbers', 'Int32Array', 1e12]), 'the array "numbers" does not fit in the file'],
  [header(['numbers', 'Int32Array', 1]), 'its arrays do not fill the file'],
  [header(['numbers', 'constructor', 2]), 'the array "numbers" has no known type'],
  [header(['others', 'Int32Array', 2]), '"arrays.numbers" should be Int32Array, but is missing'],
  [header(['numbers', 'Int32Array', 2], 7), '"meta.title" should be String, but is Number'],
])('the header %s is refused, though the checksum is right', (json, problem) => {
  expect(() => read(withHeader(FILE, json))).toThrow(`x.bin has a damaged header: ${problem}.`);
});
