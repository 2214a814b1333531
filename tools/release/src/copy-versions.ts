// Changesets versions each package's package.json. This carries the version to the other places that state it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGES, ROOT } from './packages';

for (const { name, folder, version } of PACKAGES) {
  const file = name === 'lahja' ? join(ROOT, 'package.json') : join(folder, 'pack.json');
  if (!existsSync(file)) continue;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"version": "[^"]*"/, `"version": "${version}"`));
}
