import { existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../release/src/packages';
import { scratch } from './projects';
import { run } from './run';

/** Packs the built packages. A folder given in LAHJA_E2E_DIR is kept, and what it holds is used again. */
export default function setUp(): void {
  if (process.env.LAHJA_E2E_DIR === undefined) {
    process.env.LAHJA_E2E_DIR = realpathSync(mkdtempSync(join(tmpdir(), 'lahja-e2e-')));
    process.env.LAHJA_E2E_TEMPORARY = '1';
  }
  if (!existsSync(join(ROOT, 'packages/lahja/dist'))) throw new Error('Expected built packages. Run `npm run build`.');
  if (!existsSync(scratch('tarballs'))) run(ROOT, ['npx', 'tsx', 'tools/release/src/pack.ts', scratch('tarballs')]);
}
