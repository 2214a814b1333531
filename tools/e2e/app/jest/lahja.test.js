const { buildPack, disambiguate, LahjaError, load, translate } = require('lahja');

jest.setTimeout(120_000);

test('disambiguates', async () => {
  const { tokens } = await disambiguate('مابيحبهاش خالص');
  expect(tokens[0]).toMatchObject({ key: 'حب', features: { asp: 'i' } });
});

test('translates', async () => {
  expect((await translate('مابيحبهاش خالص')).text).toMatch(/^لا يحبها/);
});

test('builds a pack from a Buffer', async () => {
  const content = Buffer.from('word\tlemma\tpos\nزول\tزُول\tnoun\nالزول\tزُول\tnoun\n');
  const own = await load({ pack: await buildPack([{ name: 'words.tsv', content }]) });
  expect((await own.disambiguate('الزول')).tokens[0].key).toBe('زول');
});

test('throws its own error', async () => {
  await expect(disambiguate(null)).rejects.toBeInstanceOf(LahjaError);
});

test('runs the neural model', async () => {
  const egy = await load({ dialect: 'egy', model: 'neural' });
  expect((await egy.disambiguate('مابيحبهاش خالص')).tokens[0].key).toBe('حب');
  expect(egy.info.runtime).toBe(process.env.EXPECTED_RUNTIME ?? 'wasm');
});
