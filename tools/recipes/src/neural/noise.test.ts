import { misspell } from './noise';

test.each([
  ['ثم', 'تم'],
  ['إن', 'ان'],
  ['لغة', 'لغه'],
  ['نور', 'نووور'],
  ['كتب', 'كتب'],
  ['<number>', '<number>'],
])('%s is misspelled %s', (word, misspelled) => {
  expect(misspell(word)).toBe(misspelled);
});
