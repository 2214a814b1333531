import { expectToCope, FUZZ_TIMEOUT, mutatedText } from '../../../fixtures/mutations';
import { compileToy } from '../../../fixtures/toy/compile';
import { createLahja } from './engine';

jest.setTimeout(FUZZ_TIMEOUT);

const TEXT = 'وبالمدرسه بيقولولك كتيييير, ياشمس دَرَس فرمتوا ﻻ ٣٫٥ #في_درس @a 😂 الـ10 كـــتب؟\nهو قال: كتبوها.';

test.each(['disambiguate', 'segment', 'diacritize', 'normalize'] as const)('%s takes any text', async (method) => {
  const toy = await createLahja({ packs: [(await compileToy()).pack] });
  await expectToCope(mutatedText(TEXT), (text) => expect(toy[method](text)).resolves.toBeDefined(), 40);
});
