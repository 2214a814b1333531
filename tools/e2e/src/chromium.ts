import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** Starts the browser that CHROMIUM names, or the one on the PATH. */
export function launch(): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = ['chromium', 'google-chrome'].flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  if (executablePath === undefined) throw new Error('Expected chromium on the PATH. Install it, or set CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
