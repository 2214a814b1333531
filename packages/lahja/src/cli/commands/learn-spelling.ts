import { Readable } from 'node:stream';
import { LexiconAnalyzer, type Analyzer } from '@lahja/core';
import { Resources } from '@lahja/engine';
import {
  countWords,
  EmbeddingNormalizer,
  frequentWords,
  learnSpellings,
  plainWords,
  readVectors,
  wordMapper,
  writeSpellings,
  type Spellings,
} from '@lahja/normalizer';
import { openPack, withShipped } from '../../open-pack';
import { DIALECTS } from '../../shipped';
import type { Command, FlagValues, Host } from '../command';
import { countFlag, DATA_FLAGS, dialectWithPack, refuseAny } from '../flags';
import { decoderFor, readBatches } from '../lines';
import { writeToFile } from '../output';
import { bytesOf, findSources, type Reading, type Source } from '../sources';

type Say = (message: string) => void;

const SAY_EVERY_MS = 5000;

const shown = (count: number): string => count.toLocaleString('en');

function checkUsage(flags: FlagValues, files: readonly string[]): void {
  const { vectors, out, tokens, dialect, pack, paper } = flags;
  const spaces = (vectors as string[] | undefined)?.length ?? 0;
  const piped = files.length === 0 || files.includes('-');
  refuseAny([
    spaces === 0 &&
      (!tokens || out !== undefined) &&
      'Expected --vectors FILE, or only --tokens FILE to make vectors from.',
    spaces > 2 && `Expected one or two --vectors, a wide space and a narrow one, got ${spaces}.`,
    spaces > 0 && !out && 'Expected --out FILE, the file for the normalizer.',
    spaces > 0 && tokens !== undefined && piped && 'With --vectors, --tokens reads the text twice. Name its files.',
    dialectWithPack(flags),
    paper === true &&
      (dialect ?? pack) !== undefined &&
      '--paper asks no analyzer, so it takes no --dialect or --pack.',
  ]);
}

/** The analyzers that say which words are well formed. */
async function analyzersFor({ paper, pack, dialect = 'auto' }: FlagValues): Promise<Analyzer[]> {
  if (paper) return [];
  const own = pack === undefined ? [] : [await openPack(pack as string)];
  const resources = new Resources(withShipped(own));
  const name = own[0]?.manifest.name ?? (dialect as string);
  const names = name === 'auto' ? DIALECTS : [name];
  return Promise.all(names.map(async (it) => new LexiconAnalyzer(await resources.lexicons(it))));
}

/** Says how far a long step has come, every few seconds. */
function nowAndThen(say: Say): Say {
  let last = performance.now();
  return (message) => {
    if (performance.now() - last < SAY_EVERY_MS) return;
    last = performance.now();
    say(message);
  };
}

async function* linesOf(sources: Source[], flags: FlagValues, reading: Reading, say: Say): AsyncIterable<string[]> {
  const { encoding } = decoderFor(flags.encoding as string | undefined);
  const report = nowAndThen(say);
  for await (const { texts, index } of readBatches(sources, encoding, reading)) {
    report(`read ${shown(index)} lines`);
    yield texts;
  }
}

async function learn(
  lines: AsyncIterable<string[]>,
  analyzers: Analyzer[],
  flags: FlagValues,
  { stdin }: Host,
  reading: Reading,
  say: Say,
): Promise<Spellings> {
  const limits = { minCount: countFlag(flags, 'min-count'), maxVocab: countFlag(flags, 'max-vocab') };
  const search = { neighbours: countFlag(flags, 'neighbours'), breadth: countFlag(flags, 'breadth') };
  const files = await findSources(flags.vectors as string[], stdin);
  const counts = await countWords(Readable.from(lines).flatMap((texts) => texts));
  const words = frequentWords(counts, limits);
  say(`counted ${shown(counts.size)} distinct words, of which ${shown(words.length)} are frequent`);

  const wanted = new Set(words);
  const spaces = [];
  for (const file of files) {
    const space = await readVectors(bytesOf(file, reading), { name: file.name, keep: (word) => wanted.has(word) });
    say(`${file.name} has vectors of ${space.dimensions} dimensions for ${shown(space.words.length)} of them`);
    spaces.push(space);
  }
  const report = nowAndThen(say);
  const onProgress = (done: number, total: number): void => report(`searched ${done} of ${total} words`);
  const [wide, narrow] = spaces;
  return learnSpellings({ words, wide, narrow, analyzers, whiten: !flags.paper, ...search, onProgress });
}

async function* tokensOf(lines: AsyncIterable<string[]>, map: (word: string) => string): AsyncIterable<string> {
  for await (const texts of lines) yield texts.map((text) => `${plainWords(text).map(map).join(' ')}\n`).join('');
}

export const learnSpelling: Command = {
  operands: 'TEXT… --vectors WIDE [--vectors NARROW] --out FILE',
  flags: {
    vectors: { value: 'FILE', repeats: true, help: 'word2vec text or binary vectors: a wide space, then a narrow one' },
    out: { value: 'FILE', help: 'the file for the normalizer' },
    tokens: { value: 'FILE', help: 'write the text as tokens to train vectors on; with --vectors, in usual spellings' },
    'min-count': { value: 'N', help: 'rarer words are mapped by their letters alone (default: 5)' },
    'max-vocab': { value: 'N', help: 'the most words whose neighbours are searched (default: 200000)' },
    neighbours: { value: 'N', help: 'how many to take in each space (default: 10)' },
    breadth: { value: 'N', help: 'the most words that a search compares (default: 20000)' },
    paper: { help: 'the published method as it stands, which also maps well-formed words' },
    dialect: { ...DATA_FLAGS.dialect, help: 'the dialect whose well-formed words are never mapped (default: all)' },
    pack: DATA_FLAGS.pack,
    encoding: { value: 'LABEL', help: 'the encoding of the text (default: utf-8)' },
  },
  async run(flags, files, host) {
    checkUsage(flags, files);
    const say: Say = (message) => void host.stderr.write(`${message}\n`);
    const sources = await findSources(files, host.stdin);
    const closing = new AbortController();
    const reading = { signal: closing.signal };
    const lines = (): AsyncIterable<string[]> => linesOf(sources, flags, reading, say);
    let map = (word: string): string => word;
    // The file is opened before the work starts, so that a bad --out fails at once.
    async function* normalizer(): AsyncIterable<Uint8Array> {
      const analyzers = await analyzersFor(flags);
      const spellings = await learn(lines(), analyzers, flags, host, reading, say);
      say(`mapped ${shown(spellings.mappings.size)} words, and weighed ${shown(spellings.edits.length)} edits`);
      const bytes = writeSpellings(spellings);
      map = wordMapper(new EmbeddingNormalizer(bytes), analyzers);
      yield bytes;
    }
    try {
      if (flags.vectors !== undefined) {
        await writeToFile(normalizer(), flags.out as string);
        say(`wrote the normalizer. Use it with --normalizer ${flags.out}`);
      }
      if (flags.tokens !== undefined) await writeToFile(tokensOf(lines(), map), flags.tokens as string);
    } finally {
      closing.abort();
    }
  },
};
