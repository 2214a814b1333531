import { vowelFromRomanization } from './romanization';

test.each([
  ['شنطة', 'šanṭa', 'شَنْطَة'],
  ['سكة', 'sikke', 'سِكَّة'],
  ['زيت', 'zēt', 'زَيْت'],
  ['قلوب', 'ʔlūb', 'قْلُوب'],
  ['استعجل', 'staʕjal', 'اِسْتَعْجَل'],
  ['خلى', 'ḵalla', 'خَلَّى'],
  ['قلب', 'ʔlūb', undefined],
])('%s heard as %s is %s', (word, romanization, vowelled) => {
  expect(vowelFromRomanization(word, romanization)).toBe(vowelled);
});
