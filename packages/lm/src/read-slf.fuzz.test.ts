import { expectToCope, expectToDoubt, FUZZ_TIMEOUT, mutatedText } from '../../../fixtures/mutations';
import { checkLattice } from './lattice';
import { readSlf } from './read-slf';

jest.setTimeout(FUZZ_TIMEOUT);

const SLF = `VERSION=1.0
base=10 lmscale=2 wdpenalty=-1
N=3 L=3
I=0
I=1 W="لا"
I=2 W=!NULL
J=0 S=0 E=1 a=-1 l=-0.5
J=1 S=1 E=2 W=\\330\\247 a=-2
J=2 S=0 E=2 W=لم l=-3
`;

test('a damaged lattice is well formed or refused', () =>
  expectToCope(
    mutatedText(SLF),
    (text) => {
      const lattice = readSlf(text);
      expect(() => checkLattice(lattice)).not.toThrow();
    },
    500,
  ));

test.each([
  ['a huge count', SLF.replace('N=3', 'N=999999999999'), 'f:3: expected 999999999999 nodes'],
  ['a score that overflows', SLF.replace('l=-3', 'l=-1e308'), 'f:9: expected a finite score'],
  ['an endless line', SLF.replace('لم', 'ل'.repeat(200_000)), 'f:9: expected a line of at most'],
  ['bytes', Buffer.from(SLF), 'Expected f as a string'],
])('%s is refused', (_, text, message) => {
  expect(() => readSlf(text as string, 'f')).toThrow(message);
});

test.each([/(?<=N=)3/, /(?<=L=)3/, /(?<=[IE]=)2/g])('a huge number for %s allocates nothing', (place) =>
  expectToDoubt((size) => readSlf(SLF.replace(place, `${size}`))),
);
