import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Host } from './command';
import { run } from './run';

jest.setTimeout(60_000);

// Loading a dialect for each run would take most of this file's time.
jest.mock('../load', () => {
  const actual = jest.requireActual<typeof import('../load')>('../load');
  const loaded = new Map<string, ReturnType<typeof actual.load>>();
  const load = jest.fn(async (options: object) => {
    const id = JSON.stringify(options);
    if (!loaded.has(id)) loaded.set(id, actual.load(options));
    return { ...(await loaded.get(id)), dispose() {} };
  });
  return { ...actual, load };
});

const EGY = ['--dialect', 'egy', '--model', 'fast'];

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'lahja-command-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Runs a command in this process, on the Egyptian pack. */
async function lahja(
  command: string,
  input: string | Buffer | Readable = '',
  { files = [], terminal, ...streams }: Partial<Host> & { files?: string[]; terminal?: 'stdout' | 'stderr' } = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const written = { stdout: '', stderr: '' };
  const sink = (name: keyof typeof written): Writable => {
    const stream = new Writable({ write: (chunk, _, done) => ((written[name] += chunk), done()) });
    return Object.assign(stream, { isTTY: terminal === name });
  };
  const code = await run([...command.split(' '), ...EGY, ...files], {
    stdin: input instanceof Readable ? input : Readable.from([Buffer.from(input)]),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
    program: pathToFileURL('fixtures/source-worker.js') as URL,
    ...streams,
  });
  return { code, ...written };
}

function failing(code: string): Writable {
  const error = Object.assign(new Error(code), { code, syscall: 'write' });
  return new Writable({ write: (_chunk, _, done) => done(error) }).on('error', () => {});
}

test.each(['disambiguate', 'analyze', 'segment', 'diacritize', 'normalize', 'identify'])(
  '%s writes a line for each line, empty ones too',
  async (command) => {
    const { code, stdout, stderr } = await lahja(command, 'بيحبك. عالبيت!\n\n  \nا\u2028ب\u0085\f😂\nآخر سطر');
    expect([code, stdout.split('\n').length, stderr]).toEqual([0, 6, '']);
  },
);

describe('input', () => {
  const TEXT = 'بيحبك\nعالبيت\n';
  const byteByByte = (bytes: Buffer): Readable => Readable.from([...bytes].map((byte) => Buffer.of(byte)));

  test.each<[string, string, Buffer]>([
    ['a byte-order mark and CRLF', 'segment', Buffer.from('\ufeffبيحبك\r\nعالبيت\r\n')],
    ['gzip in two members', 'segment', Buffer.concat([gzipSync('بيحبك\n'), gzipSync('عالبيت\n')])],
    ['UTF-16', 'segment --encoding utf-16le', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['Windows-1256', 'segment --encoding windows-1256', Buffer.from('c8edcdc8df0adac7e1c8edca0a', 'hex')],
  ])('%s reads like a clean file, however it arrives', async (_, command, bytes) => {
    for (const input of [bytes, byteByByte(bytes)]) {
      expect(await lahja(command, input)).toEqual({ code: 0, stdout: 'ب+يحب+ك\nع+ال+بيت\n', stderr: '' });
    }
  });

  test('--text takes the place of standard input', async () => {
    expect((await lahja('segment --text بيحبك --text عالبيت', 'لا')).stdout).toBe('ب+يحب+ك\nع+ال+بيت\n');
  });

  test('bad bytes stop it with the file and the line, after the lines before them', async () => {
    const files = [file('a.txt', TEXT), file('b.txt', Buffer.concat([Buffer.from('في\n'), Buffer.of(0xc8, 0xed, 10)]))];
    expect(await lahja('segment', '', { files })).toEqual({
      code: 1,
      stdout: 'ب+يحب+ك\nع+ال+بيت\nفي\n',
      stderr: expect.stringMatching(/b.txt:2: .*UTF-8.*--encoding/),
    });
  });

  test('gzip that is cut short is bad data', async () => {
    const stderr = expect.stringContaining('gzip data is cut short');
    expect(await lahja('segment', gzipSync(TEXT).subarray(0, -6))).toMatchObject({ code: 1, stderr });
  });

  test('a line is answered before the next one comes', async () => {
    const [stdin, stdout] = [new PassThrough(), new PassThrough()];
    const running = lahja('segment', stdin, { stdout });
    stdin.write('بيحبك\n');
    expect(String(await once(stdout, 'data'))).toBe('ب+يحب+ك\n');
    stdin.end();
    expect((await running).code).toBe(0);
  });
});

describe('--field', () => {
  test('keeps the other fields to the digit', async () => {
    const input = '{"id":12345678901234567891,"t":{"x":"بيحبك\\nفي"}}\n\n{"t":{"x":null}}\n';
    expect((await lahja('segment --field t.x', input)).stdout).toBe(
      '{"id":12345678901234567891,"t":{"x":"بيحبك\\nفي"},"lahja":"ب+يحب+ك في"}\n\n{"t":{"x":null},"lahja":null}\n',
    );
  });

  test('puts a whole result where --into says', async () => {
    const { stdout } = await lahja('disambiguate --field text --into read', '{"text":"عالبيت"}', {
      terminal: 'stdout',
    });
    expect(JSON.parse(stdout)).toMatchObject({ text: 'عالبيت', read: { tokens: [{ key: 'بيت' }] } });
  });

  test.each([
    ['عالبيت', 'expected a JSON object'],
    ['[]', 'expected a JSON object'],
    ['{"txt":""}', 'the record has no field "text". Did you mean "txt"?'],
    ['{"text":5}', 'expected a string'],
    ['{"text":"","lahja":1}', 'the record already has a field "lahja"'],
  ])('%s is bad data', async (line, problem) => {
    const stderr = expect.stringContaining(`standard input:2: ${problem}`);
    expect(await lahja('segment --field text', `{"text":""}\n${line}`)).toMatchObject({ code: 1, stderr });
  });
});

describe('output', () => {
  test('--out may replace its own input, and zips FILE.gz', async () => {
    const path = file('corpus.gz', gzipSync('بيحبك\n'));
    expect(await lahja('segment', '', { files: [path, '--out', path] })).toEqual({ code: 0, stdout: '', stderr: '' });
    expect([readdirSync(folder), String(gunzipSync(readFileSync(path)))]).toEqual([['corpus.gz'], 'ب+يحب+ك\n']);
  });

  test('a bad line leaves the earlier file as it was', async () => {
    const path = file('out.txt', 'good');
    expect((await lahja('segment', Buffer.of(10, 0xff), { files: ['--out', path] })).code).toBe(1);
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['out.txt'], 'good']);
  });

  test('so does Ctrl-C', async () => {
    const path = file('out.txt', 'good');
    const main = ['--import', 'tsx', 'packages/lahja/src/cli/main.ts'];
    const child = spawn(process.execPath, [...main, 'segment', ...EGY, '--out', path]);
    const exit = once(child, 'exit');
    while (readdirSync(folder).length < 2 && child.exitCode === null) await new Promise((it) => setTimeout(it, 20));
    child.kill('SIGINT');
    expect(await exit).toEqual([null, 'SIGINT']);
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['out.txt'], 'good']);
  });

  test.each([
    ['EPIPE', 0, ''],
    ['ENOSPC', 1, 'lahja: Cannot write standard output: the disk is full.\n'],
  ])('%s ends it with %i, though its input stays open', async (problem, code, stderr) => {
    const stdin = new PassThrough();
    stdin.write('بيحبك\n');
    expect(await lahja('segment', stdin, { stdout: failing(problem) })).toMatchObject({ code, stderr });
    expect(stdin.destroyed).toBe(true);
  });

  test('progress shows on a terminal, and is wiped at the end', async () => {
    async function* slowly(): AsyncIterable<Buffer> {
      await new Promise((resolve) => setTimeout(resolve, 300));
      yield Buffer.from('في\nفي\n');
    }
    const { stdout, stderr } = await lahja('segment', Readable.from(slowly()), { terminal: 'stderr' });
    expect([stdout, stderr.split('\r\x1b[K')]).toEqual(['في\nفي\n', ['', expect.stringMatching(/^2 lines/), '']]);
  });

  test('a terminal gets a table', async () => {
    expect((await lahja('disambiguate', 'عالبيت', { terminal: 'stdout' })).stdout).toMatch(/^word +vowelled/);
  });

  test('no cell of tsv is a formula', async () => {
    const { stdout } = await lahja('disambiguate --format tsv --pretokenized', '=SUM(A1) +1 -1 @user');
    expect(stdout).toContain("'=SUM(A1)");
    expect(stdout).not.toMatch(/(^|\t)[=+\-@]/m);
  });

  test.each([
    ['مقلتهالكش', 'ما/PART قلت/VERB ها/PRON ل/ADP ك/PRON ش/PART'],
    ['وبيكتبوها', 'و/CCONJ ب/PART يكتبو/VERB ها/PRON'],
    ['للبيت', 'ل/ADP البيت/NOUN'],
    ['لله', 'ل/ADP الله/PROPN'],
    ['ياعم', 'يا/PART عم/NOUN'],
  ])('in CoNLL-U, %s is %s', async (word, expected) => {
    const { stdout } = await lahja('disambiguate --format conllu', word);
    const [range, ...rows] = stdout.match(/^\d.*/gm)!.map((row) => row.split('\t'));
    expect(range.slice(0, 2)).toEqual([`1-${rows.length}`, word]);
    expect(rows.map(([, form, , upos]) => `${form}/${upos}`).join(' ')).toBe(expected);
  });
});

test('--buckwalter leaves alone what is not Arabic, and the tags', async () => {
  const others = 'https://t.co/abc @sam_k #ywm_jmyl *️⃣ :D meeting';
  expect((await lahja('segment --buckwalter', `byHbk ${others}`)).stdout).toBe(`b+yHb+k ${others}\n`);
  expect((await lahja('segment --buckwalter --tags', 'Al$ms')).stdout).toBe('Al+$ms/DET+NOUN\n');
});

test.each([
  ['segmnt', 2, 'Did you mean "segment"?'],
  ['segment --worker 2', 2, 'Did you mean "--workers"?'],
  ['segment --workers 0', 2, 'from 1 up for --workers'],
  ['segment --scheme d4', 2, 'Expected one of: farasa'],
  ['segment --encoding arabic-1', 2, 'Unknown --encoding'],
  ['segment --pack mine', 2, 'either --dialect or --pack'],
  ['segment --into x', 2, 'Add --field'],
  ['disambiguate --top x', 2, 'from 1 up for --top'],
  ['segment بيحبك', 1, 'put --text before it'],
  ['segment fixtures', 1, 'is a folder'],
  ['segment --out absent/out.txt', 1, 'its folder does not exist'],
])('"%s" exits %i before it loads anything', async (command, code, message) => {
  const { load } = jest.requireMock<{ load: jest.Mock }>('../load');
  load.mockClear();
  expect(await lahja(command)).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(load).not.toHaveBeenCalled();
});

test('workers write what one thread does, up to the same bad line', async () => {
  const lines = Array.from({ length: 1500 }, (_, at) => JSON.stringify({ text: `مابيحبهاش خالص ${at}` }));
  const input = [...lines, 'bad', ...lines].join('\n');
  const alone = await lahja('disambiguate --format conllu --field text', input);
  expect(alone).toMatchObject({ code: 1, stdout: expect.stringContaining('# sent_id = 1500-1') });
  expect(await lahja('disambiguate --format conllu --field text --workers 2', input)).toEqual(alone);
});
