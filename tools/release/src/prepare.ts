// From a git URL, npm installs only the root of the repository. So the root exports `bundle/`, which this script lays
// out: the package `lahja`, with the other packages in its own node_modules.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGES, ROOT } from './packages';

const { npm_command: command, npm_config_local_prefix: project } = process.env;

// npm also runs `prepare` after each install in a clone, which needs no bundle.
if (project === undefined || realpathSync(project) !== ROOT || command === 'pack') {
  execSync('npm run build', { cwd: ROOT, stdio: ['ignore', process.stderr, process.stderr] });
  const bundle = join(ROOT, 'bundle');
  rmSync(bundle, { recursive: true, force: true });
  for (const { name, folder, files } of PACKAGES) {
    const target = name === 'lahja' ? bundle : join(bundle, 'node_modules', name);
    for (const file of [...files, 'package.json', 'README.md', 'LICENSE']) {
      if (existsSync(join(folder, file))) cpSync(join(folder, file), join(target, file), { recursive: true });
    }
  }
}
