import { settingsOf } from './settings';

test('a change touches only the setting that it names', () => {
  const { lemmas, forms, tagger } = settingsOf('shipped', ['lemmas.hidden=0', 'tagger.characters=cnn']);
  expect([lemmas.hidden, tagger.characters]).toEqual([0, 'cnn']);
  expect(forms).toEqual(settingsOf('shipped').forms);
  expect(settingsOf('shipped').lemmas.hidden).toBeGreaterThan(0);
});

test.each([
  ['tagger.hiden=3', /Unknown setting "hiden".*hidden/],
  ['tagger.hidden=big', /Expected a number/],
  ['tagger.hidden=-1', /Expected a number/],
  ['tagger.characters=gru', /lstm or cnn or none/],
  ['teachers=[{"size":3}]', /Unknown setting "size"/],
  ['tagger.encoder=a/b', /Only a teacher/],
])('%s is refused', (change, message) => {
  expect(() => settingsOf('shipped', [change])).toThrow(message);
});
