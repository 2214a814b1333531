import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expectToCope, FUZZ_TIMEOUT, mutatedBytes } from '../../../fixtures/mutations';
import { gunzipped } from './gunzip';

jest.setTimeout(FUZZ_TIMEOUT);

const TEXT = Buffer.from(Array.from({ length: 30_000 }, (_, at) => `سطر ${at}`).join('\n'));
const SMALL = gzipSync(TEXT.subarray(0, 300));

test.each([0, 1, 2])('%i layers come off', async (layers) => {
  const file = Array.from({ length: layers }).reduce<Buffer>((bytes) => gzipSync(bytes), TEXT);
  expect(TEXT.equals(await gunzipped(file))).toBe(true);
});

test('damaged gzip is read or refused', () => expectToCope(mutatedBytes(SMALL), gunzipped, 100));

test('a trailer that claims 4 GB allocates nothing', () =>
  expectToCope(
    fc.constant(Buffer.concat([SMALL.subarray(0, -4), Buffer.alloc(4, 0xff)])),
    (file) => expect(gunzipped(file)).rejects.toThrow('truncated or damaged'),
    1,
  ));

test('a gigabyte of zeros in two layers is refused early', () =>
  expectToCope(
    fc.constant(gzipSync(Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(2 ** 20)))))),
    (file) => expect(gunzipped(file)).rejects.toThrow('unzips to over 16 MB'),
    1,
  ));
