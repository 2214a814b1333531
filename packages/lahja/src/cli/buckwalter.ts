import { fromBuckwalter, toBuckwalter } from '@lahja/core';
import type { FlagValues } from './command';

/** How text comes in and goes out: as it is, or with `--buckwalter`, transliterated. */
export interface Script {
  read(text: string): string;
  write(text: string): string;
  /** Writes every string of a result. */
  writeAll<Result>(result: Result): Result;
}

const ARABIC: Script = { read: (text) => text, write: (text) => text, writeAll: (result) => result };

const BUCKWALTER: Script = {
  read: fromBuckwalter,
  write: toBuckwalter,
  writeAll: (result) => JSON.parse(JSON.stringify(result), (_, it) => (typeof it === 'string' ? toBuckwalter(it) : it)),
};

export function scriptOf({ buckwalter }: FlagValues): Script {
  return buckwalter ? BUCKWALTER : ARABIC;
}
