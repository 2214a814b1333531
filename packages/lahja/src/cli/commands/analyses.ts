import type { Analyses, Disambiguation, Lahja, TextOptions } from '@lahja/engine';
import { scriptOf } from '../buckwalter';
import type { Command, Flag, FlagValues } from '../command';
import { countFlag } from '../flags';
import { FORMATS } from '../formats';
import { lineCommand } from '../line-command';

type Read = (text: string) => Promise<Disambiguation | Analyses>;

function analysisCommand(
  flags: Record<string, Flag>,
  readerFor: (lahja: Lahja, options: TextOptions, flags: FlagValues) => Read,
): Command {
  const format = { value: Object.keys(FORMATS), help: 'the output (default: table on a terminal, else jsonl)' };
  return lineCommand(
    { format, ...flags },
    (lahja, values) => {
      const { header, write } = FORMATS[values.format as string];
      const read = readerFor(lahja, { pretokenized: values.pretokenized === true }, values);
      const script = scriptOf(values);
      return {
        header,
        rows: values.format !== 'jsonl',
        answer: async (text, index) => write(script.writeAll(await read(script.read(text))), text, index),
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
  (lahja, shared, flags) => {
    const options = { ...shared, top: countFlag(flags, 'top') };
    return (text) => lahja.disambiguate(text, options);
  },
);

export const analyze: Command = analysisCommand({}, (lahja, options) => (text) => lahja.analyze(text, options));
