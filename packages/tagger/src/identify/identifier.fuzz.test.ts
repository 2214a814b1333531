import { expectToCope, FUZZ_TIMEOUT, mutatedContainer } from '../../../../fixtures/mutations';
import { openIdentifier, trainIdentifier } from '.';

jest.setTimeout(FUZZ_TIMEOUT);

const TEXTS = [
  { words: ['شو', 'بدك'], dialect: 'north' },
  { words: ['عايز', 'ايه'], dialect: 'south' },
];

test('a damaged identifier gives probabilities or is refused', () =>
  expectToCope(mutatedContainer(trainIdentifier(TEXTS)), (bytes) => {
    const probabilities = Object.values(openIdentifier(bytes, 'x.bin').probabilities(['شو']));
    expect(probabilities.reduce((sum, it) => sum + it)).toBeCloseTo(1);
  }));
