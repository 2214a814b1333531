import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

test('refuses a table that is not UTF-8', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lahja-'));
  const file = join(folder, 'own.tsv');
  writeFileSync(file, Buffer.from('phrase\tmsa\n\xe3\xd4\t\xe1\xc7', 'latin1'));
  await expect(run('مش', { tables: [file] }).finally(() => rmSync(folder, { recursive: true }))).rejects.toThrow(
    'own.tsv: the text is not UTF-8',
  );
});

test('translates a sentence alike before and after its words are remembered', async () => {
  const results: Translation[] = [];
  for (let time = 0; time < 6; time++) results.push(await run('ماشافتش الشبابيك بتاعتنا', { top: 3 }));
  expect(results[5]).toEqual(results[0]);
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
  [ruleTable('[pos:verb]', '1[gen:$1.xyz]'), /own.tsv:2: "xyz" is not something that gen can copy/],
  [ruleTable('[pos:verb]', '1[agree:$1.gen]'), /"gen" is not something that agree can copy/],
  [ruleTable('[pos:verb]', '1[enc0:$1.constructor]'), /"constructor" is not something that enc0 can copy/],
  [ruleTable('[pos:verb]', '1[mark:$x]'), /expected a copy such as \$1 or \$1.enc0, got "\$x"/],
  [ruleTable('[pos:verb]', '1[lemma:$1]'), /only features can be copied/],
  [ruleTable('[pos:verb]', '1[agree:she]'), /expected a person such as 3fs/],
  [ruleTable('[pos:verb]', '$1.xyz'), /expected a word or a slot's number/],
  [{ tables: [{ name: 'own.tsv', text: 'cognate\tmsa\tpos\n^ات\tت\tverbb' }] }, /own.tsv:2: "verbb"/],
  [ruleTable('(pos:noun) [pos:verb]', '1 2'), /slot 1 is context/],
])('refuses %j', async (options, message) => {
  await expect(run('مش', options as TranslateOptions)).rejects.toThrow(message);
});
