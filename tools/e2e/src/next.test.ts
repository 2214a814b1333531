import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from './chromium';
import { app, scratch, tool } from './projects';
import { run, USER_ENV } from './run';
import { SUMMARY } from './sample';
import { serve } from './server';

async function freePort(): Promise<string> {
  const site = await serve(scratch());
  site.close();
  return new URL(site.url).port;
}

test.each(['turbopack', 'webpack'])('the standalone output of Next.js with %s runs', async (bundler) => {
  rmSync(app('next/.next'), { recursive: true, force: true });
  const { stdout, stderr } = run(app('next'), [tool('next'), 'build', `--${bundler}`]);
  expect(stdout + stderr).not.toMatch(/warning/i);

  // Away from the app's node_modules, as in a container.
  const deployed = scratch(`next-${bundler}`);
  rmSync(deployed, { recursive: true, force: true });
  cpSync(app('next/.next/standalone'), deployed, { recursive: true, verbatimSymlinks: true });
  cpSync(app('next/.next/static'), join(deployed, 'next/.next/static'), { recursive: true });

  const env = { ...USER_ENV, HOSTNAME: '127.0.0.1', PORT: await freePort() };
  const url = `http://${env.HOSTNAME}:${env.PORT}`;
  const browser = await launch();
  // A bundle may remember where it was built.
  renameSync(scratch('app'), scratch('hidden'));
  const server = spawn('node', ['next/server.js'], { cwd: deployed, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    // It prints once it listens.
    await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    expect(await (await fetch(`${url}/api`)).text()).toMatch(SUMMARY);
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    for (const path of ['/server', '/']) {
      await page.goto(url + path);
      expect({ [path]: await page.textContent('output') }).toEqual({ [path]: expect.stringMatching(SUMMARY) });
    }
  } finally {
    server.kill();
    renameSync(scratch('hidden'), scratch('app'));
    await browser.close();
  }
});
