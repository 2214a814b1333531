import { pipeline } from 'node:stream/promises';
import { LahjaError } from '@lahja/core';
import type { Lahja } from '@lahja/engine';
import { load, type DataOptions } from '../load';
import { MODELS } from '../parts/models';
import { DIALECTS } from '../shipped';
import type { Command, Flag, FlagValues } from './command';
import { readBatches, type Batch } from './lines';

/** The flags that choose the data. */
export const DATA_FLAGS: Record<string, Flag> = {
  dialect: { value: ['auto', ...DIALECTS], help: 'the dialect of the text (default: auto)' },
  pack: { value: 'DIR', help: 'a pack that "lahja build" made, in place of a dialect' },
  dictionary: { value: 'FILE', help: 'a word list to add: lemma, part of speech, plural, gloss' },
  model: { value: MODELS, help: 'the model that chooses among analyses' },
  normalizer: { value: 'FILE', help: 'spellings that "lahja learn-spelling" learned' },
};

const LINE_FLAGS: Record<string, Flag> = {
  encoding: { value: 'LABEL', help: 'the encoding of the input (default: utf-8)' },
  buckwalter: { help: 'read and write Arabic in Buckwalter transliteration' },
  pretokenized: { help: 'tokens are the whitespace-separated strings, a sentence a line' },
};

export function loadFor({ dialect, pack, dictionary, model, normalizer }: FlagValues): Promise<Lahja> {
  return load({ dialect, pack, dictionary, model, normalizer } as DataOptions);
}

/** A flag's value as a whole number from one up. */
export function countFlag(flags: FlagValues, name: string): number | undefined {
  const value = flags[name];
  if (value === undefined || /^[1-9]\d*$/.test(value as string)) return value === undefined ? undefined : Number(value);
  throw new LahjaError('bad-option', `Expected a whole number from 1 up for --${name}, got "${value}".`);
}

/** What a command writes: a header, then for each line of input, its output with the final newline. */
export interface LineWriter {
  header?: string;
  /** `index` counts lines from zero, over all files. */
  answer(text: string, index: number): Promise<string>;
}

/** A command that treats each line of its input as a text, and streams. */
export function lineCommand(
  flags: Record<string, Flag>,
  writerFor: (lahja: Lahja, flags: FlagValues) => LineWriter | Promise<LineWriter>,
): Command {
  return {
    operands: '[FILE…]',
    flags: { ...flags, ...DATA_FLAGS, ...LINE_FLAGS },
    async run(values, files) {
      const writer = await writerFor(await loadFor(values), values);
      await pipeline(answers(readBatches(files, values.encoding as string | undefined), writer), process.stdout, {
        end: false,
      });
    },
  };
}

async function* answers(batches: AsyncIterable<Batch>, { header, answer }: LineWriter): AsyncIterable<string> {
  if (header !== undefined) yield header;
  let index = 0;
  for await (const { file, line, texts } of batches) {
    let output = '';
    // Lines run side by side, so that a model can batch their sentences.
    for (const [at, result] of (await Promise.allSettled(texts.map((text) => answer(text, index++)))).entries()) {
      if (result.status === 'fulfilled') output += result.value;
      else {
        yield output;
        const error: unknown = result.reason;
        if (!(error instanceof LahjaError) || error.code === 'bad-pack') throw error;
        throw new LahjaError('bad-data', `${file}:${line + at}: ${error.message}`, { cause: error });
      }
    }
    yield output;
  }
}
