import fc from 'fast-check';
import { cleanWord } from './clean';

test.each(['كتاب', 'حلووووو', 'چان', 'گال', 'ڤيديو', 'پيتزا', 'ژ', ''])('"%s" is clean already', (text) => {
  expect(cleanWord(text)).toEqual({ letters: text, marks: undefined, offsets: undefined });
});

test.each([
  ['جمـــيل', 'جميل', [0, 1, 5, 6]],
  ['ﻣﺮﺣﺒﺎ', 'مرحبا', [0, 1, 2, 3, 4]],
  ['ﺳﻼﻡ', 'سلام', [0, 1, 1, 2]],
  ['ﻷ', 'لأ', [0, 0]],
  ['ﷲ', 'الله', [0, 0, 0, 0]],
  ['اﷲ', 'الله', [0, 1, 1, 1]],
  ['ا\u0654نا', 'أنا', [0, 2, 3]],
  ['ا\u0655لى', 'إلى', [0, 2, 3]],
  ['ا\u0653ه', 'آه', [0, 2]],
  ['سو\u0654ال', 'سؤال', [0, 1, 3, 4]],
  ['بی\u0654ر', 'بئر', [0, 1, 3]],
  ['شيـ\u0654ا', 'شيئا', [0, 1, 3, 4]],
  ['کیف', 'كيف', [0, 1, 2]],
  ['ﮐﯿﻒ', 'كيف', [0, 1, 2]],
  ['ھي', 'هي', [0, 1]],
  ['سنۀ', 'سنة', [0, 1, 2]],
  ['ٱبن', 'ابن', [0, 1, 2]],
  ['\u200fم\u200cش\u200e', 'مش', [1, 3]],
  ['😂(لا)!', 'لا', [3, 4]],
  ['\u064e', '', []],
])('%s has the letters %s', (text, letters, offsets) => {
  expect(cleanWord(text)).toEqual({ letters, marks: undefined, offsets });
});

test.each([
  ['كُتُب', 'كتب', ['\u064f', '\u064f', '']],
  ['در\u0651\u064eس', 'درس', ['', '\u0651\u064e', '']],
  ['هٰذا', 'هذا', ['\u0670', '', '']],
  ['بـ\u0650\u0650ك', 'بك', ['\u0650', '']],
  ['أُم'.normalize('NFD'), 'أم', ['\u064f', '']],
  ['ﺏ\ufe76', 'ب', ['\u064e']],
])('%s keeps its marks beside its letters', (text, letters, marks) => {
  expect(cleanWord(text)).toMatchObject({ letters, marks });
});

test('any text gives letters that are clean, with offsets in order', () => {
  const code = fc.oneof(
    fc.integer({ min: 0x600, max: 0x6ff }),
    fc.integer({ min: 0xfb50, max: 0xfeff }),
    fc.integer({ min: 0, max: 0x1ffff }),
  );
  fc.assert(
    fc.property(fc.string({ unit: code.map((point) => String.fromCodePoint(point)) }), (text) => {
      const { letters, marks, offsets } = cleanWord(text);
      expect(cleanWord(letters)).toEqual({ letters, marks: undefined, offsets: undefined });
      expect(marks ?? letters).toHaveLength(letters.length);
      expect(offsets ?? text).toHaveLength(letters.length);
      expect(offsets).toEqual(offsets && [...offsets].sort((a, b) => a - b));
    }),
    { seed: 1, numRuns: 500 },
  );
});
