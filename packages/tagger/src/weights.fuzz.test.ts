import { expectToCope, FUZZ_TIMEOUT, mutatedContainer } from '../../../fixtures/mutations';
import { readWeights, toWeights, WeightTable, writeWeights } from './weights';

jest.setTimeout(FUZZ_TIMEOUT);

test('damaged weights give numbers or are refused', () =>
  expectToCope(mutatedContainer(writeWeights(toWeights(new Map().set(1, 0.5).set(900, -2), 'shared'))), (bytes) => {
    expect(new WeightTable([readWeights(bytes, 'x.bin')]).get(900)).toBe(-2);
  }));
