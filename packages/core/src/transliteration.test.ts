import fc from 'fast-check';
import { fromBuckwalter, SCRIPTS, toBuckwalter, transliterate, type Script } from './transliteration';

test.each([
  ['كَتَبْت', 'katabot', 'katabot', 'katab.t'],
  ['شمس', '$ms', 'cms', 'šms'],
  ['ذئب', '*}b', 'VQb', 'ðŷb'],
  ['مؤسسة', 'm&ssp', 'mWssp', 'mŵssħ'],
  ['أإآءٱ', "><|'{", 'OIMCL', "ÂĂĀ'Ä"],
  ['هٰذا', 'h`*A', 'heVA', 'háðA'],
  ['ثظعغى', 'vZEgY', 'vZEgY', 'θĎςγý'],
  ['پچڤگ', 'PJVG', 'PJBG', 'pcvg'],
])('%s is spelled in every script', (...spellings) => {
  SCRIPTS.forEach((from, i) => {
    expect(SCRIPTS.map((to) => transliterate(spellings[i], from, to))).toEqual(spellings);
  });
});

test('other characters stay as they are', () => {
  expect(toBuckwalter('حلو 10 😂؟')).toBe('Hlw 10 😂؟');
  expect(fromBuckwalter('Hlw 10 😂؟')).toBe('حلو 10 😂؟');
});

test('Arabic comes back from every script', () => {
  const unit = fc.integer({ min: 0x621, max: 0x6af }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit }), fc.constantFrom(...SCRIPTS), (text, script) => {
      expect(transliterate(transliterate(text, 'arabic', script), script, 'arabic')).toBe(text);
    }),
    { seed: 1 },
  );
});

test('errors say what was expected', () => {
  expect(() => transliterate('ب', 'arabic', 'bukwalter' as Script)).toThrow('Did you mean "buckwalter"?');
  expect(() => toBuckwalter(5 as never)).toThrow('Expected a string to transliterate, but got number');
});
