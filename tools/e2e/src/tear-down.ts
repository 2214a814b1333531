import { rmSync } from 'node:fs';
import { scratch } from './projects';

export default function tearDown(): void {
  if (process.env.LAHJA_E2E_TEMPORARY !== undefined) rmSync(scratch(), { recursive: true, force: true });
}
