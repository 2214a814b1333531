import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { rebuildPack } from './build';
import { buildPack, disambiguate, load, type Lahja } from './index';

const KEPT = 'fixtures/packs/sudanese';
const corpus = { name: 'sudanese.tsv', content: readFileSync('fixtures/tutorial/sudanese.tsv') };
const scratch = mkdtempSync(join(tmpdir(), 'lahja-build-'));
afterAll(() => rmSync(scratch, { recursive: true }));
jest.setTimeout(60_000);

async function lemmas(lahja: Lahja, text: string): Promise<string> {
  return (await lahja.disambiguate(text)).tokens.map(({ lemma }) => lemma).join(' ');
}

test.each([KEPT, pathToFileURL(KEPT)])(
  'a pack that an earlier release built opens on the present bases: %s',
  async (pack) => {
    const lahja = await load({ pack });
    expect(lahja.info.dialect).toBe('sudanese');
    expect(await lemmas(lahja, 'الزول شاف العناقريب في المستشفى')).toBe('زَوْل شاف عَنْقَرَيْب فِي مُسْتَشْفَى');
  },
);

test('its tables still compile', async () => {
  expect(await lemmas(await load({ pack: await rebuildPack(KEPT) }), 'ركشتنا')).toBe('رَكْشَة');
});

test('a pack built in memory is the same each time, reports its progress and loads', async () => {
  const steps: string[] = [];
  const pack = await buildPack([corpus], { name: 'mine', onProgress: ({ step }) => steps.push(step) });
  expect((await buildPack([corpus], { name: 'mine' })).sections).toEqual(pack.sections);
  expect(steps).toContain('training the model');
  expect((await disambiguate('وبنغسل', { pack })).tokens).toMatchObject([{ lemma: 'غَسَل', dialect: 'mine' }]);
  expect(await (await load({ pack })).generate('رَسَم', 'pos:verb asp:i per:1 num:p')).toMatchObject([
    { coda: 'نرسم', source: 'guess' },
  ]);
});

test('a pack of your own is a base, and takes a dictionary', async () => {
  const base = await buildPack([corpus], { name: 'base' });
  const pack = await buildPack([{ name: 'more.tsv', content: 'word\tlemma\nكديس\tكَدِيس\n' }], { bases: [base] });
  expect(await lemmas(await load({ pack }), 'كديس قفلوا')).toBe('كَدِيس قَفَل');
  const dictionary = [{ lemma: 'راكُوبَة', pos: 'noun', plural: 'رَواكِيب' }];
  expect(await lemmas(await load({ pack: base, dictionary }), 'راكوبتنا والرواكيب')).toBe('راكُوبَة راكُوبَة');
});

test.each(['egy', 'auto'] as const)('a dictionary inflects in %s with no build', async (dialect) => {
  const lahja = await load({ dialect, dictionary: 'fixtures/tutorial/words.tsv' });
  expect(await lemmas(lahja, 'حيجهجهنا بالعناقريب ورواكيبنا')).toBe('جَهْجَه عَنْقَرَيْب راكُوبَة');
  expect((await lahja.paradigm('جَهْجَه')).map(({ coda }) => coda)).toContain('جهجهوا');
});

test("a word list's equivalents reach the translator", async () => {
  expect((await (await load({ pack: KEPT })).translate('العنقريب ده')).text).toBe('هذا السرير');
});

test.each<[string, (folder: string) => void, RegExp]>([
  ['missing', (folder) => rmSync(folder, { recursive: true }), /pack .*missing is missing/],
  ['truncated', (folder) => truncateSync(join(folder, 'lexicon.bin'), 500), /pack "sudanese" is truncated/],
  ['cut', (folder) => truncateSync(join(folder, 'pack.json'), 30), /cut has a pack.json that is truncated/],
  ['newer', (folder) => writeFileSync(join(folder, 'pack.json'), '{"format":99}'), /newer has format 99/],
])('a %s pack is an error that names it', async (name, damage, message) => {
  const folder = join(scratch, name);
  cpSync(KEPT, folder, { recursive: true });
  damage(folder);
  await expect(load({ pack: folder })).rejects.toMatchObject({
    code: 'bad-pack',
    message: expect.stringMatching(message),
  });
});

test.each<[object, string]>([
  [{ name: 'my dialect' }, 'Expected a name of letters'],
  [{ name: 'msa', bases: ['egy'] }, 'as one of its bases is'],
  [{ bases: ['egyy'] }, 'Unknown base "egyy"'],
  [{ bases: 'egy' }, 'Expected an array'],
])('building with %j is an error', async (options, message) => {
  await expect(buildPack([corpus], options)).rejects.toThrow(message);
});

test('a bad word in a dictionary is an error with its place', async () => {
  const loading = load({ dialect: 'egy', dictionary: [{ lemma: 'كَدِيس', pos: 'nounn' }] });
  await expect(loading).rejects.toThrow('dictionary[0]: "nounn" is not a part of speech. Did you mean "noun"?');
});
