import { SCHEMES, type Scheme } from '@lahja/core';
import type { Lahja, TextOptions } from '@lahja/engine';
import { scriptOf } from '../buckwalter';
import type { Command, Flag, FlagValues } from '../command';
import { lineCommand } from '../line-command';

type Answer = (lahja: Lahja, text: string, options: TextOptions, flags: FlagValues) => Promise<string>;

/** A command that answers each line with one line of text. */
function textCommand(flags: Record<string, Flag>, answer: Answer): Command {
  return lineCommand(flags, (lahja, values) => {
    const script = scriptOf(values);
    const options = { pretokenized: values.pretokenized === true };
    return { answer: async (text) => `${script.write(await answer(lahja, script.read(text), options, values))}\n` };
  });
}

export const segment: Command = textCommand(
  {
    scheme: { value: SCHEMES, help: 'what to split off (default: farasa)' },
    tags: { help: "add each word's tags after a slash" },
  },
  async (lahja, text, options, { scheme, tags }) =>
    (await lahja.segment(text, { ...options, scheme: scheme as Scheme | undefined, tags: tags === true })).text,
);

export const diacritize: Command = textCommand(
  {},
  async (lahja, text, options) => (await lahja.diacritize(text, options)).text,
);

export const normalize: Command = textCommand(
  {},
  async (lahja, text, options) => (await lahja.normalize(text, options)).text,
);

export const identify: Command = lineCommand({}, (lahja, values) => {
  const script = scriptOf(values);
  const options = { pretokenized: values.pretokenized === true };
  const inRecord = values.field !== undefined;
  return {
    async answer(text) {
      if (text.trim() === '') return inRecord ? { value: null } : '\n';
      const result = await lahja.identify(script.read(text), options);
      const { dialect, probabilities } = result;
      return inRecord ? { value: result } : `${dialect}\t${probabilities[dialect].toFixed(3)}\n`;
    },
  };
});
