import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  expectToCope,
  expectToDoubt,
  FUZZ_TIMEOUT,
  mutatedBytes,
  mutatedContainer,
  mutatedText,
} from '../../../fixtures/mutations';
import { compileModel, openModel, readArpa, scoreSentence, type TextSource } from './index';

jest.setTimeout(FUZZ_TIMEOUT);

const ARPA = readFileSync('fixtures/lm/pruned.arpa', 'utf8');

async function use(source: TextSource): Promise<void> {
  const model = await openModel(source);
  expect(scoreSentence(model, ['لا', 'أريد', 'أن', 'زخطلوف'])).not.toBeNaN();
  model.toTable();
}

test('damaged ARPA text scores sentences or is refused', () => expectToCope(mutatedText(ARPA), use, 150));

test('so does damaged gzip', () => expectToCope(mutatedBytes(gzipSync(ARPA)), use, 30));

test('so does a damaged binary model', async () =>
  expectToCope(mutatedContainer(compileModel(await readArpa(ARPA), { bits: 8 })), use));

test("a header's counts are only checked", async () => {
  await expect(readArpa(ARPA.replace(/ngram 2=\d+/, 'ngram 2=999999999999'))).rejects.toThrow('as the header says');
  const orders = Array.from({ length: 500 }, (_, at) => `ngram ${at + 1}=0`);
  await expect(readArpa(['\\data\\', ...orders].join('\n'))).rejects.toThrow('at most 100 orders');
});

test.each([1, 2])('a huge count of %d-grams allocates nothing', (order) =>
  expectToDoubt((size) => use(ARPA.replace(new RegExp(`(?<=ngram ${order}=)\\d+`), `${size}`))),
);
