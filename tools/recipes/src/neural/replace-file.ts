import { renameSync, writeFileSync } from 'node:fs';

/** Writes a file whole or not at all, so that a stopped run never leaves half of one to resume from. */
export function replaceFile(path: string, content: Uint8Array | string): void {
  writeFileSync(`${path}.part`, content);
  renameSync(`${path}.part`, path);
}
