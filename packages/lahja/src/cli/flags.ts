import { LahjaError } from '@lahja/core';
import type { Lahja } from '@lahja/engine';
import { load, type DataOptions } from '../load';
import { MODELS } from '../parts/models';
import { DIALECTS } from '../shipped';
import type { Flag, FlagValues } from './command';

/** The flags that choose the data. */
export const DATA_FLAGS: Record<string, Flag> = {
  dialect: { value: ['auto', ...DIALECTS], help: 'the dialect of the text (default: auto)' },
  pack: { value: 'DIR', help: 'a pack that "lahja build" made, in place of a dialect' },
  dictionary: { value: 'FILE', help: 'a word list to add: lemma, part of speech, plural, gloss' },
  model: { value: MODELS, help: 'the model that chooses among analyses' },
  normalizer: { value: 'FILE', help: 'spellings that "lahja learn-spelling" learned' },
};

export function loadFor({ dialect, pack, dictionary, model, normalizer }: FlagValues): Promise<Lahja> {
  return load({ dialect, pack, dictionary, model, normalizer } as DataOptions);
}

/** A flag's value as a whole number from one up. */
export function countFlag(flags: FlagValues, name: string): number | undefined {
  const value = flags[name];
  if (value === undefined) return undefined;
  if (/^[1-9]\d*$/.test(value as string)) return Number(value);
  throw new LahjaError('bad-option', `Expected a whole number from 1 up for --${name}, got "${value}".`);
}

/** Throws the first of some problems of usage, each of which is its message or else falsy. */
export function refuseAny(problems: readonly (string | false | undefined)[]): void {
  const problem = problems.find(Boolean);
  if (problem) throw new LahjaError('bad-option', problem);
}

/** The problem, if the flags choose the data twice. */
export function dialectWithPack({ dialect, pack }: FlagValues): string | false {
  return dialect !== undefined && pack !== undefined && 'Expected either --dialect or --pack, got both.';
}
