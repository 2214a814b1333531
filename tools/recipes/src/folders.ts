import { fileURLToPath } from 'node:url';

/** The folder of one of the repository's packages. */
export function packageFolder(name: string): string {
  return fileURLToPath(new URL(`../../../packages/${name}`, import.meta.url));
}

/** The folder of a shipped pack. */
export function packFolder(dialect: string): string {
  return packageFolder(`pack-${dialect}`);
}
