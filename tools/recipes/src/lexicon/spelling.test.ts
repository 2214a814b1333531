import { dialectSpelling, isWellFormed, msaSpelling } from './spelling';

test.each([
  ['كِتَاب', 'كِتاب'],
  ['اِسْتِقْبَال', 'ٱِسْتِقْبال'],
  ['مَكتُوب', 'مَكْتُوب'],
  ['بَيت', 'بَيْت'],
])('MSA spells %s as %s', (given, spelled) => {
  expect(msaSpelling(given)).toBe(spelled);
});

test.each([
  ['أَحمَر', 'اَحْمَر'],
  ['كبِير', 'كْبِير'],
  ['يِبْنِى', 'يِبْنِي'],
  ['بَرِيئ', 'بَرِيء'],
  ['يْسِيِر', 'يْسِير'],
  ['سِاعَة', 'ساعَة'],
  ['عَّذَّب', 'عَذَّب'],
  ['عَمَلْيَّة', 'عَمَلِيَّة'],
  ['يْوَفَّر', 'يْوَفِّر'],
  ['يْوَفَّى', 'يْوَفَّى'],
])('the dialects spell %s as %s', (given, spelled) => {
  expect(dialectSpelling(given)).toBe(spelled);
});

test('two vowels on one letter are malformed', () => {
  expect(['كَتَب', 'كَتَِب'].map(isWellFormed)).toEqual([true, false]);
});
