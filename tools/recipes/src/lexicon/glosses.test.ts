import { bestSenses, commonestFirst } from './glosses';

test('a sense is not repeated with a capital or in the plural', () => {
  expect(bestSenses(['north', 'North', 'study', 'studies', 'gas', 'mass'])).toEqual(['north', 'study', 'gas']);
});

test.each([
  ['constellation;star', 'star;constellation'],
  ['cris;crisis', 'crisis'],
  ['anger;angrily;wrath', 'anger;wrath'],
  ['angrily;wrath', 'angrily;wrath'],
])('the senses %s become %s', (listed, ordered) => {
  const uses: Record<string, number> = { star: 9, constellation: 2, crisis: 3, anger: 5 };
  expect(commonestFirst(listed.split(';'), (sense) => uses[sense] ?? 0).join(';')).toBe(ordered);
});
