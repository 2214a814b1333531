// Packs every built package into the folder given, or into tarballs/.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './packages';

const folder = resolve(process.argv[2] ?? join(ROOT, 'tarballs'));
mkdirSync(folder, { recursive: true });
// Those of an earlier version would be installed along with the new ones.
for (const file of readdirSync(folder)) if (/^lahja-.*\.tgz$/.test(file)) rmSync(join(folder, file));
execSync('npm pack --workspace packages --loglevel warn', {
  cwd: ROOT,
  env: { ...process.env, npm_config_pack_destination: folder },
  stdio: 'inherit',
});
