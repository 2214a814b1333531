import fc from 'fast-check';
import { splitSentences } from './sentences';
import { MAX_TEXT_LENGTH, tokenize } from './tokenizer';
import type { TokenKind } from './types';

const WHOLE: Record<TokenKind, string[]> = {
  word: [
    ...'حلووووو جمـــيل كُتُب درَّس ﻣﺮﺣﺒﺎ ﻻ ﷲ کیف چان گال ڤيديو ـه'.split(' '),
    ...['ا\u0654نا', '\u200fمش\u200e', 'م\u200c\u200dش', '\u064eكتب', 'ب'.repeat(100)],
  ],
  number: '10 ٣٫٥ ۱۲ 12/3/2024 1,000.5 10:30 2020-2021 الـ10 ال10 وبالـ٢٠ بـ3.5 \u200f10\u200f'.split(' '),
  punctuation: '، ... ؟؟؟ « % $ __ ـــ # @'.split(' '),
  emoji: [...'😂 👩‍👩‍👧 👍🏽 🇪🇬 ❤️ ♡ 1️⃣ #️⃣'.split(' '), ...":) :))) :-( :'( :D :P ;) (: ^_^ ^^ -_- >_< <3 xD o_O".split(' ')],
  url: [
    'https://example.com/a?b=1&c=2#d',
    'https://example.org/wiki/مصر_(بلد)',
    `http://example.com/${'a'.repeat(200)}`,
    ...'www.example.com example.com:8080/a example.museum/a first.last+tag@example.co.uk 1_a@example.com'.split(' '),
  ],
  mention: ['@user', '@_user_1', '@احمد'],
  hashtag: ['#يوم_جميل', '#مِصر2024', '#tbt', '\u2067#مصر\u2069'],
  foreign: "meeting 3ayez sa7 don't COVID-19 café cafe\u0301 привет 你好".split(' '),
  other: ['\u064e', '\ufffd', '\ud83d', '\ude02', '\u200f', '\0', 'ﷺ', 'ب'.repeat(101), 'a'.repeat(101)],
};

describe.each(Object.entries(WHOLE))('%s', (kind, texts) => {
  test.each(texts)('%j is one token', (text) => {
    expect(tokenize(text)).toEqual([{ text, start: 0, end: text.length, kind }]);
    expect(tokenize(`قال ${text} لي`)[1]).toEqual({ text, start: 4, end: 4 + text.length, kind });
  });
});

test.each([
  'جامد|😂|😂',
  '🇪🇬|🇸🇦',
  'فين|؟؟|!',
  'اه|،|لا',
  'عام|2020|.',
  'و|10',
  '50|%',
  'ال|meeting',
  'ok|.|bye',
  'حلو|:)',
  'قال|:|((|نعم|))',
  'note|:|Done',
  '2|<|3',
  '(|https://example.com/a|)|.',
  'https://example.com/a|،|شوف',
  'شوف|https://example.com/abc|ده',
  'https://example.com|😂',
  '@user|:|اهلا',
  '@user|اهلا',
  '#مصر|#تونس|!',
  'محمد|ﷺ',
])('%s splits at the bars', (barred) => {
  const texts = barred.split('|');
  expect(tokenize(texts.join('')).map((token) => token.text)).toEqual(texts);
});

test.each([
  ['لا!!!!!!', 'word'],
  ['"جامد😂😂😂"', 'word'],
  ['(2020م)', 'number'],
  ['@user:', 'mention'],
  ['😂😂!', 'emoji'],
  ['؟!', 'punctuation'],
  ['اه،'.repeat(40), 'other'],
])('pretokenized, %s is one %s', (text, kind) => {
  expect(tokenize(` ${text}\t`, { pretokenized: true })).toEqual([{ text, start: 1, end: 1 + text.length, kind }]);
});

describe('on any text', () => {
  const unit = fc.oneof(
    fc.constantFrom(...Object.values(WHOLE).flat(), ...' \n\u00a0\ufeff.:/-'),
    fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)),
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.string({ maxLength: 3 }),
  );
  const texts = fc.array(unit).map((parts) => parts.join(''));
  const runs = { seed: 1, numRuns: 1000 };

  test('tokens and the spaces between them rebuild the input', () => {
    fc.assert(
      fc.property(texts, (text) => {
        let rebuilt = '';
        for (const token of tokenize(text)) {
          expect(token.text).toMatch(/^\S+$/);
          expect(token.end).toBe(token.start + token.text.length);
          rebuilt += text.slice(rebuilt.length, token.start).replace(/\S/g, '') + token.text;
        }
        expect(rebuilt).toBe(text.trimEnd());
      }),
      runs,
    );
  });

  test('pretokenized tokens are the whitespace-separated strings', () => {
    fc.assert(
      fc.property(texts, (text) => {
        expect(tokenize(text, { pretokenized: true }).map((token) => token.text)).toEqual(text.match(/\S+/g) ?? []);
      }),
      runs,
    );
  });
});

test('50,000 words without punctuation all come back', () => {
  expect(tokenize('كلمة '.repeat(50_000))).toHaveLength(50_000);
});

// In quadratic time, any of these would take minutes.
test.each(['ب', 'a.', '1.', '1-a', '1+', 'a@', '#_', '#ـ', ':(', '^_', '\u200f', '😂\u200d', 'www.a)', 'ال1', '؟"'])(
  '%j repeated takes linear time',
  (piece) => {
    const text = piece.repeat(100_000 / piece.length);
    const started = Date.now();
    expect(splitSentences(text, tokenize(text)).at(-1)?.end).toBe(text.length);
    expect(Date.now() - started).toBeLessThan(5000);
  },
);

test('too long a text points to streaming', () => {
  expect(() => tokenize('ب'.repeat(MAX_TEXT_LENGTH + 1))).toThrow(/lahja\.stream\(texts\)/);
});

test.each([5, null, undefined, ['اه']])('%j is refused', (value) => {
  expect(() => tokenize(value as never)).toThrow(/^Expected a string of text, but got/);
});
