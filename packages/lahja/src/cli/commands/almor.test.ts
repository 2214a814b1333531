import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { load } from '../../load';
import { run } from '../run';

jest.setTimeout(60_000);

const TINY = 'fixtures/almor/tiny.db';
const scratch = mkdtempSync(join(tmpdir(), 'lahja-almor-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const path = (name: string): string => join(scratch, name);

async function lahja(...args: string[]): Promise<{ status: number; messages: string }> {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const host = { stdin: Readable.from([]), stdout, stderr, program: new URL('file:///lahja') };
  return { status: await run(args, host), messages: String(stderr.read()) };
}

async function lemmasOf(pack: string, text: string): Promise<string[]> {
  const { tokens } = await (await load({ pack, model: 'fast' })).disambiguate(text);
  return tokens.map(({ lemma }) => lemma);
}

test('a gzipped database becomes a pack, and its export becomes one again', async () => {
  writeFileSync(path('tiny.db.gz'), gzipSync(readFileSync(TINY)));
  expect((await lahja('import-almor', path('tiny.db.gz'), '--out', path('tiny'))).status).toBe(0);
  expect(JSON.parse(readFileSync(path('tiny/pack.json'), 'utf8'))).toMatchObject({
    name: 'tiny',
    declares: { prc2: ['w_conj'] },
  });
  expect(await lemmasOf(path('tiny'), 'والشمس الكتب')).toEqual(['شَمْس', 'كِتاب']);

  expect((await lahja('build', path('tiny'))).messages).toContain('has no tables to build from');
  expect((await lahja('export-almor', '--pack', path('tiny'), '--out', path('again.db'))).status).toBe(0);
  expect((await lahja('import-almor', path('again.db'), '--out', path('tiny'))).status).toBe(0);
  expect(await lemmasOf(path('tiny'), 'والشمس الكتب')).toEqual(['شَمْس', 'كِتاب']);
});

test('a bad line stops the import before anything is written', async () => {
  writeFileSync(path('bad.db'), '###DEFINES###\nDEFINE gen\n');
  const { status, messages } = await lahja('import-almor', path('bad.db'), '--out', path('bad'));
  expect([status, existsSync(path('bad'))]).toEqual([1, false]);
  expect(messages).toContain('bad.db:2: ');
});

test.each([
  [['import-almor', TINY], 2, '--out DIR'],
  [['import-almor', '--out', path('none')], 2, 'one ALMOR database'],
  [['import-almor', TINY, '--out', path('none'), '--name', 'auto'], 2, 'Expected a name'],
  [['import-almor', path('missing.db'), '--out', path('none')], 1, 'missing.db'],
  [['export-almor'], 2, 'got neither'],
  [['export-almor', '--dialect', 'egy', '--pack', path('tiny')], 2, 'got both'],
])('%j fails with status %i', async (args, status, message) => {
  expect(await lahja(...args)).toEqual({ status, messages: expect.stringContaining(message) });
});
