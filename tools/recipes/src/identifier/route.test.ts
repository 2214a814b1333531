import type { DialectIdentifier } from '@lahja/core';
import { routeLines } from './route';

const identifier: DialectIdentifier = {
  probabilities(words) {
    const north = words.includes('شو') ? 0.9 : words.includes('ايه') ? 0.2 : 0.5;
    return { north, south: 1 - north };
  },
};
const LINES = ['شـــو؟ 😂', 'ايه ده', 'صباح الخير', 'شو صار', ''];

test('sorts lines by dialect, leaving out the doubtful ones', () => {
  expect(Object.fromEntries(routeLines(identifier, LINES))).toEqual({
    north: ['شـــو؟ 😂', 'شو صار'],
    south: ['ايه ده'],
  });
});

test('keeps fewer lines when asked to be surer', () => {
  expect([...routeLines(identifier, LINES, 0.85).keys()]).toEqual(['north']);
});
