import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { launch } from '../../../e2e/src/chromium';
import { serve } from '../../../e2e/src/server';
import type { Job } from '../jobs';
import { here } from '../paths';
import type { Measurement } from '../processes';

/** A page that is not isolated has a clock that ticks only every 0.1 ms. */
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** The peak memory of the largest process that renders a page, which only Linux tells. */
async function peakOf(browser: Browser): Promise<number | undefined> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .flatMap(({ type, id }) => (type === 'renderer' ? `/proc/${id}/status` : []))
    .filter(existsSync)
    .map((status) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1] ?? 0) / 1024);
  return peaks.length > 0 ? Math.max(...peaks) : undefined;
}

/** Times a job in a browser of its own. The page is bundled into `folder`, where the inputs are, and served from there. */
export async function timeChromium(job: Job, folder: string): Promise<Measurement> {
  const outDir = join(folder, 'page');
  if (!existsSync(outDir)) await build({ root: here('..'), base: './', logLevel: 'error', build: { outDir } });
  const browser = await launch();
  const site = await serve(folder, ISOLATED);
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}page/`);
    const input = `/${relative(folder, job.input)}`;
    const seconds = await page.evaluate<number>(`measure(${JSON.stringify({ ...job, input })})`);
    return { seconds, megabytes: await peakOf(browser) };
  } finally {
    site.close();
    await browser.close();
  }
}
