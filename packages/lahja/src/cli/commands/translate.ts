import { LahjaError, SCHEMES, type Scheme, type Selection, type TranslateOptions, type Translation } from '@lahja/core';
import type { Output } from '../answerer';
import { scriptOf, type Script } from '../buckwalter';
import type { Command, FlagValues } from '../command';
import { countFlag } from '../flags';
import { lineCommand } from '../line-command';
import { readBatches } from '../lines';
import { findSources } from '../sources';

type Writer = (result: Translation, script: Script) => Output;

const FORMATS: Record<string, Writer> = {
  text: ({ text, alternatives = [{ text }] }, { write }) => `${alternatives.map((it) => write(it.text)).join('\t')}\n`,
  jsonl: (result, { writeAll }) => ({ value: writeAll(result) }),
  map: ({ map }, { write }) =>
    `${map!.map((it) => `${write(it.word)}\t${it.weight.toFixed(4)}\t${write(it.phrase)}\n`).join('')}\n`,
  // Buckwalter writes hamza as an apostrophe, which SLF escapes.
  slf: ({ lattice }, { write }) =>
    `${lattice!.replace(/\p{Script=Arabic}+/gu, (word) => write(word).replaceAll("'", "\\'"))}\n`,
};

async function wordList(file: FlagValues[string], script: Script): Promise<string[] | undefined> {
  if (file === undefined) return undefined;
  const words: string[] = [];
  for await (const { texts } of readBatches(await findSources([file as string], process.stdin))) {
    for (const text of texts) words.push(...(script.read(text).match(/\S+/g) ?? []));
  }
  return words;
}

export const translate: Command = lineCommand(
  {
    format: {
      value: Object.keys(FORMATS),
      help: 'the sentence, with its alignment, the map file or the lattice (default: text)',
    },
    top: { value: 'N', help: 'the N best sentences, up to 1000, separated by tabs' },
    select: {
      value: 'KINDS',
      repeats: true,
      help: 'the words to translate: auto (default), marked, dialect-only, ambiguous, dictionary, all',
    },
    words: { value: 'FILE', help: 'a list of words to translate' },
    leave: { value: 'FILE', help: 'a list of words to leave as they are' },
    scheme: { value: SCHEMES, help: 'split the clitics of the output' },
    'normalize-alef-ya': { help: 'write every alef as ا, and ى as ي' },
    lm: { value: 'FILE', help: 'a language model of your own: ARPA, gzipped ARPA or binary' },
    table: { value: 'FILE', repeats: true, help: 'a dictionary, phrase or rule table of your own' },
  },
  async (lahja, flags) => {
    const script = scriptOf(flags);
    const format = (flags.format as string | undefined) ?? 'text';
    const options: TranslateOptions = {
      pretokenized: flags.pretokenized === true,
      select: (flags.select as string[] | undefined)?.flatMap((kinds) => kinds.split(',') as Selection[]),
      words: await wordList(flags.words, script),
      leave: await wordList(flags.leave, script),
      top: countFlag(flags, 'top'),
      map: format === 'map',
      lattice: format === 'slf',
      scheme: flags.scheme as Scheme | undefined,
      normalizeAlefYa: flags['normalize-alef-ya'] === true,
      languageModel: flags.lm as string | undefined,
      tables: flags.table as string[] | undefined,
    };
    // A bad option or table is reported as such, and not as a fault of the first line.
    await lahja.translate('', options);
    return {
      rows: format === 'map' || format === 'slf',
      async answer(line) {
        const text = line.split('/DIA').map((part) => script.read(part));
        return FORMATS[format](await lahja.translate(text.join('/DIA'), options), script);
      },
    };
  },
  (flags) => {
    if (countFlag(flags, 'top') === undefined || (flags.format !== 'map' && flags.format !== 'slf')) return flags;
    throw new LahjaError('bad-option', `Expected --top with the format text or jsonl, got ${flags.format}.`);
  },
);
