import type { Analyses, Disambiguation, Lahja, TextOptions } from '@lahja/engine';
import { scriptOf } from '../buckwalter';
import type { Command, Flag, FlagValues } from '../command';
import { countFlag } from '../flags';
import { FORMATS } from '../formats';
import { lineCommand } from '../line-command';

type Read = (text: string, options: TextOptions) => Promise<Disambiguation | Analyses>;

function analysisCommand(flags: Record<string, Flag>, readerFor: (lahja: Lahja, flags: FlagValues) => Read): Command {
  const format = { value: Object.keys(FORMATS), help: 'the output (default: table on a terminal, else jsonl)' };
  return lineCommand(
    { format, ...flags },
    (lahja, values) => {
      const { header, write } = FORMATS[values.format as string];
      const read = readerFor(lahja, values);
      const script = scriptOf(values);
      const options = { pretokenized: values.pretokenized === true };
      return {
        header,
        rows: values.format !== 'jsonl',
        answer: async (text, index) => write(script.writeAll(await read(script.read(text), options)), text, index),
      };
    },
    (values, toTerminal) => {
      countFlag(values, 'top');
      return { format: toTerminal && values.field === undefined ? 'table' : 'jsonl', ...values };
    },
  );
}

export const disambiguate: Command = analysisCommand(
  { top: { value: 'N', help: 'give each word its N best analyses' } },
  (lahja, flags) => {
    const top = countFlag(flags, 'top');
    return (text, options) => lahja.disambiguate(text, { ...options, top });
  },
);

export const analyze: Command = analysisCommand({}, (lahja) => lahja.analyze);
