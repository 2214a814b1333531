import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { here } from './paths';

/** The interpreter of this tool's own environment, which is set up when its requirements change. */
export function python(): string {
  const [interpreter, requirements, installed] = [
    '../.venv/bin/python',
    '../requirements.txt',
    '../.venv/installed',
  ].map(here);
  if (!existsSync(installed) || readFileSync(installed, 'utf8') !== readFileSync(requirements, 'utf8')) {
    execFileSync('python3', ['-m', 'venv', here('../.venv')], { stdio: 'inherit' });
    execFileSync(interpreter, ['-m', 'pip', 'install', '--quiet', '--no-deps', '-r', requirements], {
      stdio: 'inherit',
    });
    writeFileSync(installed, readFileSync(requirements));
  }
  return interpreter;
}
