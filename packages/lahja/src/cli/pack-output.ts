import { basename, resolve } from 'node:path';
import { LahjaError } from '@lahja/core';
import { isPackName } from '../building/bases';
import type { Flag, FlagValues } from './command';

/** The flags of a command that makes a pack. */
export const PACK_OUTPUT_FLAGS: Record<string, Flag> = {
  out: { value: 'DIR', help: 'the folder for the pack: new, empty, or an earlier pack' },
  name: { value: 'NAME', help: "the dialect's name (default: the folder's)" },
};

export function outFolder({ out }: FlagValues, fallback = ''): string {
  const folder = (out as string | undefined) ?? fallback;
  if (folder === '') throw new LahjaError('bad-option', 'Expected --out DIR, the folder for the pack.');
  return folder;
}

export function folderName(folder: string): string {
  return basename(resolve(folder));
}

/** A pack is named by --name, or else for its folder, unless that name is taken or will not do. */
export function packName({ name }: FlagValues, folder: string, taken: readonly string[]): string | undefined {
  const own = folderName(folder);
  return (name as string | undefined) ?? (isPackName(own) && !taken.includes(own) ? own : undefined);
}
