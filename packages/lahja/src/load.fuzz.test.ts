import fc from 'fast-check';
import { expectToCope, FUZZ_TIMEOUT } from '../../../fixtures/mutations';
import { load } from './load';

jest.setTimeout(FUZZ_TIMEOUT);

/** Clitics, letters that respelling rules change or drop, and runs that may be lengthening. */
const PIECES = 'و ب ل ال ما ش ها لك ا أ ي ى ه ة ء ت ث ق چ وو ااا ييي للل ههه يا الله'.split(' ');

/** A few pieces over and over, up to the longest word that is split (20 letters) or analyzed at all (100). */
const words = fc
  .tuple(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }), fc.constantFrom(12, 20, 100, 100))
  .map(([pieces, length]) => pieces.join('').repeat(length).slice(0, length));

test('a word made to have many readings is read quickly', async () => {
  const lahja = await load({ dialect: 'auto', model: 'fast' });
  await lahja.disambiguate('زخطلوف');
  await expectToCope(
    words,
    async (word) => {
      await expect(lahja.disambiguate(word)).resolves.toMatchObject({ tokens: [{ text: word }] });
    },
    25,
  );
});
