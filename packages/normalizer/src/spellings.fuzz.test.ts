import { readContainer, writeContainer } from '@lahja/core';
import { expectToCope, FUZZ_TIMEOUT, mutatedContainer } from '../../../fixtures/mutations';
import { EmbeddingNormalizer } from './normalizer';
import { writeSpellings, type MappingRules, type SpellingColumns } from './spellings';

jest.setTimeout(FUZZ_TIMEOUT);

const FILE = writeSpellings({
  words: ['مدرسة', 'جميلة', 'مدرسه'],
  mappings: new Map([['مدرسه', 'مدرسة']]),
  edits: [{ typed: 'ه', usual: 'ة', count: 4, cost: 0.1 }],
  rareDistance: 0.5,
  guarded: false,
});

function use(bytes: Uint8Array): string[] {
  const normalizer = new EmbeddingNormalizer(bytes, 'own.bin');
  return ['مدرسه', 'جميله', 'زخطلوف'].map((word) => normalizer.canonical(word));
}

test('the file is valid as it stands', () => {
  expect(use(FILE)).toEqual(['مدرسة', 'جميلة', 'زخطلوف']);
});

test('a damaged file maps words or is refused', () => expectToCope(mutatedContainer(FILE), use, 300));

test.each<[Partial<SpellingColumns>, string]>([
  [{ usual: Uint32Array.of(3) }, 'its sizes disagree'],
  [{ lengths: Uint8Array.of(5, 5, 200) }, 'its sizes disagree'],
  [{ mapped: Uint8Array.of(2) as never }, '"arrays.mapped" should be Uint32Array'],
])('a whole file with the columns %j is refused', (changed, message) => {
  const { meta, arrays } = readContainer<MappingRules, SpellingColumns>(FILE, 'normalizer', 'own.bin');
  expect(() => use(writeContainer('normalizer', meta, { ...arrays, ...changed }))).toThrow(message);
});
