import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { launch } from './chromium';
import { app, tool } from './projects';
import { run } from './run';
import { SUMMARY } from './sample';
import { serve, type Site } from './server';

interface Attempt {
  key?: string;
  error?: { name: string; message: string };
  progress: { file: string; loaded: number; total: number }[];
}

let browser: Browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

describe.each([
  ['vite', () => [tool('vite'), 'build', '--base', './', '--outDir', 'vite']],
  ['webpack', () => ['node', 'webpack.mjs']],
])('after a build by %s', (bundler, build) => {
  let site: Site;
  let page: Page;
  let requests: string[];
  const attempt = (abort = false): Promise<Attempt> => page.evaluate(`attempt(${abort})`);

  beforeAll(async () => {
    run(app('web'), build());
    site = await serve(app('web'));
  });
  afterAll(() => site?.close());

  beforeEach(async () => {
    site.sent.clear();
    site.sendData = undefined;
    requests = [];
    page = await browser.newPage();
    page.context().on('request', (request) => requests.push(request.url()));
    // Apps are often served below the root.
    await page.goto(`${site.url}${bundler}/`);
  });
  afterEach(async () => {
    await page.close();
    expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(site.url))).toEqual([]);
  });

  test.each(['summarize', 'summarizeInWorker'])('%s runs', async (name) => {
    expect(await page.evaluate(`${name}()`)).toMatch(SUMMARY);
  });

  test('one dialect with the fast model downloads at most 5 MB', async () => {
    expect((await attempt()).key).toBe('حب');
    const megabytes = (files: Buffer[]): number => files.reduce((sum, { length }) => sum + length, 0) / 1e6;
    const files = [...site.sent.values()];
    const [plain, compressed] = [files, files.map((bytes) => gzipSync(bytes))].map(megabytes);
    process.stderr.write(`${bundler}: ${compressed.toFixed(2)} MB compressed, ${plain.toFixed(2)} MB if not.\n`);
    expect(compressed).toBeLessThanOrEqual(5);
  });

  const working: [string, Site['sendData']][] = [
    ['sends files as they are', undefined],
    ['compresses files itself', (bytes, to) => to.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(bytes))],
    ['compresses files without saying so', (bytes, to) => to.end(gzipSync(bytes))],
    [
      'declares the gzip of a .gz file',
      (bytes, to) => to.writeHead(200, to.req.url!.endsWith('.gz') ? { 'content-encoding': 'gzip' } : {}).end(bytes),
    ],
  ];
  test.each(working)('loads and reports progress from a server that %s', async (_, sendData) => {
    site.sendData = sendData;
    const { key, progress } = await attempt();
    expect(key).toBe('حب');
    const loaded = progress.map((it) => it.loaded);
    expect(loaded).toEqual(loaded.toSorted((a, b) => a - b));
    expect(progress.filter((it) => it.loaded > it.total)).toEqual([]);
    expect(progress.map((it) => it.file)).toContain('egy/lexicon');
    expect(loaded.at(-1)).toBe(progress.at(-1)!.total);
  });

  const cached = { 'cache-control': 'max-age=3600' };
  const failing: [string, Site['sendData'], RegExp][] = [
    ['an HTML page', (_, to) => to.writeHead(200, cached).end('<!DOCTYPE html><p>My app'), /pack "\w+".* HTML page/],
    ['an error', (_, to) => to.writeHead(503).end(), /pack "\w+".* 503/],
    ['half a file', (bytes, to) => to.end(bytes.subarray(0, bytes.length >> 1)), /pack "\w+".* truncated/i],
    ['a dropped connection', (_, to) => to.destroy(), /pack "\w+" is missing or unreadable/],
  ];
  test.each(failing)('%s gives a clear error, and a second try works', async (_, sendData, message) => {
    site.sendData = sendData;
    const first = (): Promise<string> => page.evaluate('firstKey().catch((error) => `${error}`)');
    expect(await first()).toMatch(message);
    await page.waitForLoadState('networkidle');
    site.sendData = undefined;
    expect(await first()).toBe('حب');
  });

  test('a signal stops a load that has stalled', async () => {
    site.sendData = (bytes, to) => to.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, 9999));
    expect((await attempt(true)).error?.name).toBe('AbortError');
    site.sendData = undefined;
    expect((await attempt()).key).toBe('حب');
  });
});
