import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const TRAINER = fileURLToPath(new URL('../../../train/run', import.meta.url));

/** The paper has 250, from seventy times as much text. */
const DIMENSIONS = 100;

/** Writes lines of plain words beside a folder, and trains `wide.bin` and `narrow.bin` in it. */
export function trainVectors(
  lines: readonly string[],
  folder: string,
  { epochs, learningRate }: { epochs: number; learningRate: number },
): void {
  const text = `${folder}.txt`;
  writeFileSync(text, `${lines.join('\n')}\n`);
  const flags = { out: folder, dimensions: DIMENSIONS, epochs, 'learning-rate': learningRate };
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  execFileSync(TRAINER, ['vectors', text, ...args], { stdio: 'inherit' });
}
