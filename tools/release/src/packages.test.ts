import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGES, readManifest, ROOT } from './packages';

const names = new Set(PACKAGES.map(({ name }) => name));

// An install from git reads the root's package.json alone.
test.each(['dependencies', 'peerDependencies'] as const)('the root lists the outside %s of every package', (field) => {
  const outside = PACKAGES.flatMap((it) => Object.entries(it[field] ?? {})).filter(([name]) => !names.has(name));
  expect(readManifest(ROOT)[field]).toEqual(Object.fromEntries(outside));
});

test.each(PACKAGES)('$name has a README and a licence, and runs nothing on install', ({ folder, scripts }) => {
  expect(['README.md', 'LICENSE'].filter((file) => !existsSync(join(folder, file)))).toEqual([]);
  expect(Object.keys(scripts ?? {}).filter((name) => /install|prepare/.test(name))).toEqual([]);
});
