import { expectToCope, FUZZ_TIMEOUT, mutatedContainer } from '../../../../fixtures/mutations';
import { toWeights } from '../weights';
import { Peeler } from './inventory';
import { readSegmenter, writeSegmenter } from './model';

jest.setTimeout(FUZZ_TIMEOUT);

const NONE = { texts: '', tags: '', heads: ['NOUN'] };
const FILE = writeSegmenter({
  inventory: { prefixes: [NONE, { texts: 'و+ال', tags: 'CONJ+DET', heads: ['NOUN'] }], suffixes: [NONE] },
  shared: toWeights([[1, 0.5]]),
  byDialect: new Map([['north', toWeights([[2, 1]])]]),
});

test('a damaged segmenter splits words or is refused', () =>
  expectToCope(mutatedContainer(FILE), (bytes) => new Peeler(readSegmenter(bytes, 'x.bin').inventory).peel('والبيت')));
