import { gzipSync } from 'node:zlib';
import { NgramTrainer, readSlf, writeArpa } from '@lahja/lm';
import fc from 'fast-check';
import { translate, type Dialect, type TranslateOptions, type Translation } from 'lahja';

jest.setTimeout(120_000);

function run(text: string, options: TranslateOptions & { dialect?: Dialect | 'auto' } = {}): Promise<Translation> {
  return translate(text, { dialect: 'egy', model: 'fast', ...options });
}

async function textOf(...given: Parameters<typeof run>): Promise<string> {
  return (await run(...given)).text;
}

test.each<[Dialect | 'auto', string, string]>([
  ['auto', 'مابيحبهاش خالص', 'لا يحبها إطلاقا'],
  ['lev', 'شو بدك تعمل بكرا؟', 'ماذا تريد أن تفعل غدا؟'],
  ['glf', 'ما ابي اروح الحين', 'لا أريد أن أذهب الآن'],
  ['irq', 'ليش ما نمت هسه؟', 'لماذا لم تنم الآن؟'],
])('%s: %s', async (dialect, text, msa) => {
  expect(await textOf(text, { dialect })).toBe(msa);
});

test("translates the sentence of Elissa's Table 1", async () => {
  const text = await textOf('بهالحالة ماحيكتبولو شي عحيط صفحتو لأنو ماخبرهن يوم اللي وصل عالبلد.', { dialect: 'auto' });
  expect(text).toMatch(/^في هذه الحالة لن يكتبوا له شيئا على (حائط|جدار) صفحته لأنه لم يخبرهم يوم وصل إلى البلد\.$/);
});

test('leaves Standard Arabic as it is', async () => {
  const text = 'أعلنَت الحكومةُ أن الطلاب سيعودون للمدارس بالعاصمة.';
  expect(await textOf(text, { dialect: 'auto' })).toBe(text);
});

test('passes on what is not an Arabic word, with the spacing', async () => {
  expect(await textOf('  دلوقتي  ١٢ meeting 😂\n#مش_عارف @ali زخطلوف ')).toBe(
    '  الآن  ١٢ meeting 😂\n#مش_عارف @ali زخطلوف ',
  );
  expect(await run('')).toEqual({ text: '', alignment: [] });
});

test('aligns each change with its cause', async () => {
  const [verb, stop] = (await run('ماشافهاش.')).alignment;
  expect(verb).toMatchObject({ start: 0, end: 8, text: 'لم يرها' });
  expect(verb.rules).toEqual(expect.arrayContaining(['dictionary: شاف → رأى', 'rule: negated-past']));
  expect(stop).toEqual({ start: 8, end: 9, text: '.', rules: [] });
});

test('covers any text in order', async () => {
  const piece = fc.constantFrom(
    'مش',
    'و',
    'ب',
    'ياعم',
    'بتاع',
    'عايز',
    'ما',
    'اللي',
    ' ',
    ' ',
    '\n',
    '؟',
    '/DIA',
    'x',
    '\u064e',
    '\ud800',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 14 }), async (text) => {
      let [at, gaps] = [0, ''];
      for (const { start, end } of (await run(text)).alignment) {
        expect(start).toBeGreaterThanOrEqual(at);
        gaps += text.slice(at, start);
        at = end;
      }
      expect((gaps + text.slice(at)).trim()).toBe('');
    }),
    { seed: 7, numRuns: 150 },
  );
});

test.each<[string, TranslateOptions, string]>([
  ['دلوقتي/DIA وامبارح', { select: 'marked' }, 'الآن وامبارح'],
  ['دلوقتي وامبارح', { words: ['دلوقتى'] }, 'الآن وامبارح'],
  ['دلوقتي وامبارح', { select: 'all', leave: ['وامبارح'] }, 'الآن وامبارح'],
  ['عايز عربية دلوقتي', { select: 'dialect-only' }, 'أريد عربية الآن'],
  ['ركبت العربية دلوقتي', { select: 'ambiguous' }, 'ركبت السيارة دلوقتي'],
  ['دلوقتي هيكتبوا', { select: 'dictionary' }, 'الآن هيكتبوا'],
  ['دلوقتي هيكتبوا', { select: ['dictionary', 'dialect-only'] }, 'الآن سيكتبون'],
  ['وهيكتبوها', { scheme: 'd3' }, 'و+س+يكتبون+ها'],
  ['امتى امبارح', { normalizeAlefYa: true }, 'متي امس'],
])('%s with %j', async (text, options, msa) => {
  expect(await textOf(text, options)).toBe(msa);
});

test('gives the N best, the map and the lattice', async () => {
  const { text, alternatives, map, lattice } = await run('ماكتبش دلوقتي', { top: 4, map: true, lattice: true });
  const texts = alternatives!.map((it) => it.text);
  expect(texts[0]).toBe(text);
  expect(new Set(texts).size).toBe(4);
  const entries = map!.filter(({ word }) => word === 'ماكتبش');
  expect(entries.map(({ phrase }) => phrase)).toContain('لم يكتب');
  expect(entries.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1);
  expect(readSlf(lattice!).edges.flatMap(({ words }) => words)).toContain('الآن');
});

test("uses the user's model, gzipped", async () => {
  const trainer = new NgramTrainer();
  for (let at = 0; at < 3000; at++) trainer.add(['ما', 'كتب']);
  const languageModel = gzipSync([...writeArpa(trainer.train({ order: 2 }))].join(''));
  expect(await textOf('ماكتبش', { languageModel })).toBe('ما كتب');
});

test.each([
  ['lemma\tpos\tmsa\nشاف\tverb\tأَبْصَر', 'ماشافوش', 'لم يبصروا'],
  ['phrase\tmsa\nدلوقتي\tفي هذه اللحظة', 'دلوقتي', 'في هذه اللحظة'],
  ['rule\tmatch\tresult\tweight\texample\tmsa\nsawfa\t[prc1:ha_fut]\tسوف 1[prc1:0]\t3\t-\t-', 'هيكتبوا', 'سوف يكتبون'],
])("uses the user's table %#", async (table, text, msa) => {
  expect(await textOf(text, { tables: [{ name: 'own.tsv', text: table }] })).toBe(msa);
});

const ruleTable = (match: string, result: string): TranslateOptions => ({
  tables: [{ name: 'own.tsv', text: `rule\tmatch\tresult\tweight\texample\tmsa\nown\t${match}\t${result}\t0\t-\t-` }],
});

test.each<[unknown, RegExp]>([
  [{ top: 1001 }, /at most 1000/],
  [{ select: 'some' }, /Unknown selection "some"/],
  [{ words: 'مش' }, /an array of words/],
  [{ languageModel: 5 }, /a file, a URL, bytes or a model/],
  [{ tables: [{ name: 'own.tsv', text: 'word\tmsa' }] }, /own.tsv: expected a tab-separated header/],
  [ruleTable('[pos:verbb]', '1'), /own.tsv:2: "verbb".*Did you mean "verb"/],
  [ruleTable('pos:verb', '1'), /own.tsv:2: expected \[words to rewrite\]/],
  [ruleTable('[pos:verb]', '2'), /expected a slot from 1 to 1/],
  [ruleTable('(pos:noun) [pos:verb]', '1 2'), /slot 1 is context/],
])('refuses %j', async (options, message) => {
  await expect(run('مش', options as TranslateOptions)).rejects.toThrow(message);
});
