import { guessImperfect, possibleImperfects } from './verb-patterns';

test.each([
  ['كَلَّم', 'يْكَلِّم'],
  ['سَوَّى', 'يْسَوِّي'],
  ['سافَر', 'يْسافِر'],
  ['تْكَلَّم', 'يِتْكَلَّم'],
  ['تَمَشَّى', 'يِتْمَشَّى'],
  ['اِنْكَسَر', 'يِنْكِسِر'],
  ['اِشْتَرَى', 'يِشْتِرِي'],
  ['اِحْتاج', 'يِحْتاج'],
  ['اِتَّفَق', 'يِتِّفِق'],
  ['اِسْتَعْمَل', 'يِسْتَعْمِل'],
  ['اَعْلَن', 'يِعْلِن'],
  ['فَتَح', 'يِفْتَح'],
  ['نِسِي', 'يِنْسَى'],
])('%s has the imperfect %s', (perfect, imperfect) => {
  expect(possibleImperfects(perfect)[0]).toBe(imperfect);
});

test('a noun has no imperfect', () => {
  expect(possibleImperfects('مَدْرَسَة')).toEqual([]);
});

test('text chooses the long vowel, and MSA the short one', () => {
  expect(guessImperfect('جاب', (typed) => typed === 'يجيب', ['يَجُوب'])).toBe('يْجِيب');
  expect(guessImperfect('طَلَب', () => true, ['يَطْلُب'])).toBe('يُطْلُب');
});
