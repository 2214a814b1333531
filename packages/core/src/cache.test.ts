import { Cache } from './cache';

test('a key in use is computed once, and one left unused is forgotten', () => {
  const computed: string[] = [];
  const cache = new Cache(10, (key) => (computed.push(key), key.toUpperCase()));
  cache.get('rare');
  for (let at = 0; at < 100; at++) expect([cache.get('frequent'), cache.get(`k${at}`)]).toEqual(['FREQUENT', `K${at}`]);
  expect(cache.get('rare')).toBe('RARE');
  expect(computed.filter((key) => !key.startsWith('k'))).toEqual(['rare', 'frequent', 'rare']);
});
