import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../release/src/packages';
import { run } from './run';

/** A path in the folder outside the checkout where the tests work. */
export function scratch(...path: string[]): string {
  return join(process.env.LAHJA_E2E_DIR!, ...path);
}

/** The tarballs of the packages with these folder names, or of all. */
export function tarballs(...names: string[]): string[] {
  return readdirSync(scratch('tarballs'))
    .filter((file) => names.length === 0 || names.includes(file.replace(/^lahja-(.+?)-\d.*/, '$1')))
    .map((file) => scratch('tarballs', file));
}

/** Makes a new project that has the scripts in `app/node`, and runs `npm install` there with these arguments. */
export function install(name: string, args: string[], env?: NodeJS.ProcessEnv): string {
  const project = scratch(name);
  rmSync(project, { recursive: true, force: true });
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }\n');
  cpSync(join(ROOT, 'tools/e2e/app/node'), join(project, 'node'), { recursive: true });
  run(project, ['npm', 'install', '--prefer-offline', '--no-audit', ...args], { env });
  return project;
}

/** A path in a copy of `app/` with every tarball installed, which the first test to need it makes. */
export function app(...path: string[]): string {
  if (!existsSync(scratch('app/node_modules'))) {
    cpSync(join(ROOT, 'tools/e2e/app'), scratch('app'), { recursive: true });
    run(scratch('app'), ['npm', 'install', '--prefer-offline', '--no-audit', ...tarballs()]);
  }
  return scratch('app', ...path);
}

/** One of the app's commands. */
export function tool(name: string): string {
  return app('node_modules/.bin', name);
}
