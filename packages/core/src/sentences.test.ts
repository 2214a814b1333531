import fc from 'fast-check';
import { splitSentences } from './sentences';
import { tokenize, type TokenizeOptions } from './tokenizer';

function sentencesOf(text: string, options?: TokenizeOptions): string[] {
  return splitSentences(text, tokenize(text, options), options).map(({ start, end }) => text.slice(start, end));
}

test.each([
  ['انتا فين؟', 'في المحل بردك؟'],
  ['بجد؟!!', 'ايوه...', 'ماشي'],
  ['قال "خلاص."', 'ومشي'],
  ['قال «خلاص. »', 'ومشي'],
  ['خلاص.', '"ليه" بس'],
  ['(خلاص!)', 'ومشي'],
  ['جامد! 😂😂', 'شكرا'],
  ['«ليه؟»، قالت'],
  ['عند د. سمير وDr. Ali'],
  ['قابلت أ.د. منى سنة 50 ق.م. هناك'],
  ['بـ3.5 جنيه من example.com في file.txt'],
  ['جه سنة 2020.', 'ومشي'],
  ['1. اول حاجة'],
  ['... وبعدين'],
  ['خلاص.\u200f', 'ماشي'],
])('%s is one sentence', (...sentences) => {
  expect(sentencesOf(sentences.join(' '))).toEqual(sentences);
});

test('lines end sentences, and empty ones make none', () => {
  expect(sentencesOf(' اه\r\n\r\nلا.\n😂\u2028طيب ')).toEqual(['اه', 'لا.', '😂', 'طيب']);
  expect(sentencesOf(' \n')).toEqual([]);
});

test('pretokenized text has a sentence a line', () => {
  expect(sentencesOf('فين ؟ هنا\nطيب', { pretokenized: true })).toEqual(['فين ؟ هنا', 'طيب']);
});

test('every token is in exactly one sentence', () => {
  const unit = fc.constantFrom('د', 'كان', 'a', '1', '.', '؟', '،', '"', ')', '😂', ' ', '\n');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      const tokens = tokenize(text);
      const sentences = splitSentences(text, tokens);
      expect(sentences.flatMap(({ first, last }) => tokens.slice(first, last))).toEqual(tokens);
      for (const { start, end, first, last } of sentences) {
        expect([start, end]).toEqual([tokens[first].start, tokens[last - 1].end]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
