import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { EmbeddingNormalizer } from '@lahja/normalizer';
import { load } from '../../load';
import { run } from '../run';

/** Each group's words are neighbours, commonest first. */
const GROUPS = [
  ['يقول', 'تقول'],
  ['كثير', 'كتير'],
  ['ثلاجة', 'تلاجة'],
  ['مستشفى', 'مشتشفى'],
  ['مسطرة', 'مشطرة'],
  ['استراحة', 'اشتراحة'],
  ['بلوكتشين', 'وبلوكتشين'],
];

jest.setTimeout(60_000);

const scratch = mkdtempSync(join(tmpdir(), 'lahja-spelling-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const path = (name: string): string => join(scratch, name);

const vectors = GROUPS.flatMap((group, at) =>
  group.map((word) => `${word} ${GROUPS.map((_, other) => Number(other === at)).join(' ')}`),
);
writeFileSync(path('wide.vec'), [`${vectors.length} ${GROUPS.length}`, ...vectors].join('\n'));
writeFileSync(
  path('text.txt'),
  `${GROUPS.map(([usual, other]) => `${usual} ${usual} ${other}\n`.repeat(5)).join('')}كَتير؟ 3 مشتشفي\n`,
);

async function learn(...args: string[]): Promise<{ status: number; messages: string }> {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const host = { stdin: Readable.from([]), stdout, stderr, program: new URL('file:///lahja') };
  return { status: await run(['learn-spelling', ...args], host), messages: String(stderr.read()) };
}

const INPUT = [path('text.txt'), '--vectors', path('wide.vec'), '--neighbours', '1'];

test('learns a normalizer that load() takes', async () => {
  const { status, messages } = await learn(...INPUT, '--dialect', 'egy', '--out', path('own.bin'));
  expect([status, messages]).toEqual([0, expect.stringMatching(/mapped [1-9] words/)]);
  const lahja = await load({ dialect: 'egy', model: 'fast', normalizer: path('own.bin') });
  const [{ analyses }] = (await lahja.analyze('اشتراحة')).tokens;
  expect(analyses).toContainEqual(expect.objectContaining({ coda: 'استراحة', source: 'respelled' }));
  expect((await lahja.segment('اشتراحة')).text.replaceAll('+', '')).toBe('اشتراحة');
});

test.each([
  [['--dialect', 'egy'], 'تقول', 'وبلوكتشين'],
  [['--paper'], 'يقول', 'بلوكتشين'],
])('with %j, the inflections تقول and وبلوكتشين become %s and %s', async (flags, ...expected) => {
  await learn(...INPUT, ...flags, '--out', path('guard.bin'));
  const normalizer = new EmbeddingNormalizer(readFileSync(path('guard.bin')));
  expect(['تقول', 'وبلوكتشين', 'كتير'].map((word) => normalizer.canonical(word))).toEqual([...expected, 'كثير']);
});

test('writes tokens to train vectors on, as typed and then mapped', async () => {
  const lastLine = (): string | undefined => readFileSync(path('tokens.txt'), 'utf8').split('\n').at(-2);
  await learn(path('text.txt'), '--tokens', path('tokens.txt'));
  expect(lastLine()).toBe('كتير ? <number> مشتشفي');
  await learn(...INPUT, '--dialect', 'egy', '--out', path('own.bin'), '--tokens', path('tokens.txt'));
  expect(lastLine()).toBe('كثير ? <number> مشتشفي');
});

test.each([
  [[path('text.txt')], 2, 'Expected --vectors'],
  [[...INPUT, '--min-count', '0'], 2, 'a whole number from 1 up for --min-count'],
  [[...INPUT, '--min-count', '99'], 1, 'lower the minimum count'],
  [[path('text.txt'), '--vectors', path('text.txt')], 1, "text.txt: expected word2vec's"],
  [[path('text.txt'), '--vectors', path('none.bin')], 1, 'no such file'],
])('fails, and writes nothing: %#', async (args, status, message) => {
  expect(await learn(...args, '--out', path('bad.bin'))).toEqual({
    status,
    messages: expect.stringContaining(message),
  });
  expect(existsSync(path('bad.bin'))).toBe(false);
});

test.each([
  [7, /Expected a file, a URL, bytes/],
  [path('none.bin'), /The normalizer .*none.bin is missing/],
  [path('text.txt'), /is not a Lahja normalizer file/],
])('load() refuses the normalizer %s', async (normalizer, message) => {
  await expect(load({ dialect: 'msa', normalizer: normalizer as string })).rejects.toThrow(message);
});
