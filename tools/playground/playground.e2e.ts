import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launch } from '../e2e/src/chromium';
import { serve, type Site } from '../e2e/src/server';

const CORPUS = join(__dirname, '../../fixtures/tutorial/sudanese.tsv');

let folder: string;
let site: Site;
let browser: Browser;
let page: Page;
/** Uncaught errors, and requests to any other server. */
let faults: string[];

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'lahja-playground-'));
  const flags = ['--outDir', join(folder, 'below-the-root'), '--logLevel', 'error'];
  execFileSync('npm', ['run', 'bundle', '--', ...flags], {
    cwd: __dirname,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  [site, browser] = await Promise.all([serve(folder), launch()]);
});

afterAll(async () => {
  await browser?.close();
  site?.close();
  rmSync(folder, { recursive: true, force: true });
});

beforeEach(async () => {
  site.sendData = undefined;
  faults = [];
  page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.context().on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(site.url)) faults.push(request.url());
  });
});

afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});

const open = (): Promise<unknown> => page.goto(`${site.url}below-the-root/`);
const texts = (selector: string): Promise<string[]> => page.locator(selector).allTextContents();
const see = (selector: string, hasText: string | RegExp): Promise<void> =>
  page.locator(selector, { hasText }).first().waitFor();
const press = (name: string): Promise<void> => page.getByRole('button', { name }).click();

test('shows each layer of the first example', async () => {
  await open();
  await see('.translated', 'لا يحبها');
  expect(await texts('.word:first-child .morpheme')).toEqual(['ما', 'ب', 'ي', 'حب', 'ها', 'ش']);
  expect(await texts('.word:first-child :is(.vowelled, .lemma, .gloss)')).toEqual([
    expect.stringMatching(/^ما بِ/),
    expect.stringMatching(/^حَبّ$/),
    'love',
  ]);
  expect(await page.textContent('.description')).toMatch(/^verb, imperfect, third person.*object "her"/);
  expect(await page.textContent('.alternative .count')).toMatch(/^\d+%$/);
  expect(await texts('#corrections li')).toContain('بكره ← بكرة');
  expect(await texts('.alignment li:first-child > bdi')).toEqual(['مابيحبهاش', 'لا يحبها']);
  await see('#paradigm tr:has(mark)', 'third person singular masculine');
  expect(await texts('#paradigm thead th')).toEqual(['active', 'perfect', 'imperfect', 'imperative']);

  const styles = await page
    .locator('#legend .morpheme')
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).borderBottomStyle));
  expect(new Set(styles).size).toBe(4);
  const [first, second] = await Promise.all([0, 1].map((at) => page.locator('.word').nth(at).boundingBox()));
  expect(first!.x).toBeGreaterThan(second!.x);
});

test('has an example of each dialect, and takes a dialect and a model by name', async () => {
  await open();
  for (const name of ['Levantine', 'Gulf', 'Iraqi', 'Standard']) {
    await press(name);
    await see('#status', `Most like ${name}`);
  }
  await page.selectOption('#dialect', 'lev');
  await see('#status', 'Read as Levantine');
  await page.selectOption('#model', 'neural');
  await press('Egyptian');
  await see('#status', 'Read as Egyptian');
  await see('.word .gloss', 'love');
  expect([...site.sent.keys()].join()).toMatch(/\.wasm/);
});

test('works by keyboard', async () => {
  await open();
  await page.focus('#text');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('شفت كتب');
  await see('.from', /^شفت/);
  // Past the five examples.
  for (let stop = 0; stop < 6; stop++) await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  await see('#analysis dd', /^كتب$/);
  const best = await page.textContent('#analysis');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  expect(await page.textContent('#analysis')).not.toBe(best);
  await page.focus('summary');
  await page.keyboard.press('Enter');
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await see('#build-status', 'Built a pack');
});

test('fits a phone, even with a long word and a wide paradigm', async () => {
  await page.setViewportSize({ width: 340, height: 640 });
  await open();
  await page.selectOption('#dialect', 'msa');
  await page.fill('#text', `سيكتبون ${'x'.repeat(150)}`);
  await see('.translated', 'xxx');
  await see('#paradigm', 'subjunctive');
  await page.click('summary');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  await page.click('.word');
  await page.waitForFunction(() => Math.abs(document.getElementById('detail')!.getBoundingClientRect().top) < 20);
  await press('Back to the words');
  expect(await page.locator('.word :focus').count()).toBe(1);
});

test('keeps pasted markup as text', async () => {
  const markup = '<b id="pasted">حلو</b> &amp; <i>كتير</i>';
  await open();
  await page.fill('#text', markup);
  await see('.translated', '<b id="pasted">');
  expect((await texts('.from')).join('').replaceAll(' ', '')).toBe(markup.replaceAll(' ', ''));
  expect(await page.locator('#pasted, b, i').count()).toBe(0);
  await page.fill('#text', '');
  await see('#status', 'Type or paste');
  expect(await page.isVisible('#words')).toBe(false);
});

test('shows a long text in parts, and then the newest text', async () => {
  await open();
  await page.fill('#text', 'الولد بيكتب جواب لصاحبه. '.repeat(2000));
  await see('.word .gloss', 'boy');
  expect(await page.locator('.word').count()).toBeLessThan(300);
  await press('Next');
  await see('#position', /^Part 2 of \d+$/);
  await page.fill('#text', 'مدرسة');
  await see('.translated', /^مدرسة$/);
  expect(await texts('.word .gloss')).toEqual(['school']);
  expect(await page.isVisible('#passages')).toBe(false);
});

test('shows progress, and a load that has stalled gives way to a newer choice', async () => {
  site.sendData = (bytes, to) => to.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, 99_999));
  await open();
  await see('#status', /Loading.* of [\d.]+ MB/);
  expect(await page.isVisible('#status progress')).toBe(true);
  site.sendData = undefined;
  await page.selectOption('#dialect', 'egy');
  await see('#status', 'Read as Egyptian');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('tells why a load failed, and tries again', async () => {
  site.sendData = (_, to) => to.writeHead(503).end();
  await open();
  await see('[role=alert]', /Could not analyze.* 503/);
  site.sendData = (bytes, to) => (/transfer/.test(to.req.url!) ? to.writeHead(503).end() : to.end(bytes));
  await press('Try again');
  await see('[role=alert]', /Could not translate.* 503/);
  await see('.word .gloss', 'love');
  site.sendData = undefined;
  await press('Try again');
  await see('.translated', 'لا يحبها');
});

test('builds a pack from a dropped corpus, and again on a base', async () => {
  await open();
  await page.fill('#text', 'وبنغسل عربيتنا');
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([content], '<i>mine.tsv'));
      return dragged;
    },
    readFileSync(CORPUS, 'utf8'),
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await see('#status', 'Read as your dialect');
  expect(await page.textContent('#dialect :checked')).toBe('<i>mine.tsv');
  expect(await page.textContent('.word .lemma')).toBe('غَسَل');
  await see('#paradigm', 'نغسل');

  await page.fill('#text', 'مستشفيات');
  await see('.word:only-child', 'a guess');
  await page.selectOption('#base', 'egy');
  await see('.word .gloss', 'hospital');
});

test('names the faulty line of a chosen corpus, and cancels a build', async () => {
  await open();
  await page.click('summary');
  const buffer = Buffer.from('word\tlemma\tpos\nكتب\tكَتَب\tverbb\n');
  await page.setInputFiles('#corpus', { name: 'faulty.tsv', mimeType: 'text/plain', buffer });
  await see('[role=alert]', /faulty\.tsv:2.*verbb/);
  await see('#status', 'Most like');

  site.sendData = () => {};
  await page.selectOption('#base', 'egy');
  await page.setInputFiles('#corpus', CORPUS);
  await press('Cancel');
  await see('#build-status', 'Cancelled');
  expect(await texts('#dialect option')).not.toContain('sudanese.tsv');
});
