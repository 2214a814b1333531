import { WINDOW, windowsOf } from './windows';

test('a short sentence is one window, and an empty one is none', () => {
  expect(windowsOf(WINDOW)).toEqual([{ start: 0, end: WINDOW, first: 0, last: WINDOW }]);
  expect(windowsOf(0)).toEqual([]);
});

test.each([1, 97, 112, 160, 161, 1000])('each of %i tokens is decided once, with context on both sides', (length) => {
  const windows = windowsOf(length);
  expect(windows.map(({ first }) => first)).toEqual([0, ...windows.slice(0, -1).map(({ last }) => last)]);
  expect(windows.at(-1)!.last).toBe(length);
  for (const { start, end, first, last } of windows) {
    expect(end - start).toBeLessThanOrEqual(WINDOW);
    expect(first - start).toBe(first === 0 ? 0 : 16);
    expect(end - last).toBe(last === length ? 0 : 16);
  }
});
