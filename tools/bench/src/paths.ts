import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path from the folder of the built scripts. */
export function here(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** A path that the user gave. npm runs a workspace's script in its folder, and says where it was called from. */
export function given(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

export const COMMAND: string = here('../../../packages/lahja/bin/lahja.js');
