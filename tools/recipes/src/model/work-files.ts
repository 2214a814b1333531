import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readWeights, writeWeights, type Weights } from '@lahja/tagger';

/** Where one stage of learning leaves what the next needs. It is not committed. */
const FOLDER = fileURLToPath(new URL('../../work/', import.meta.url));

export function saveCounts(name: string, counts: Weights): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}counts.${name}.bin`, writeWeights(counts));
}

export function loadCounts(name: string): Weights {
  return readWeights(readFileSync(`${FOLDER}counts.${name}.bin`), `The counts of ${name}`);
}
