import { checkOptions, LahjaError, Lexicon, PACK_FORMAT, readSection } from '@lahja/core';
import {
  assemblePack,
  Induction,
  readCorpus,
  readSource,
  type Corpus,
  type CorpusOptions,
  type PackSource,
} from '@lahja/paradigms';
import { toWeights, writeWeights } from '@lahja/tagger';
import { version } from '../package.json';
import { openBases, type Bases } from './building/bases';
import { trainModel, type Step } from './building/model';
import { listedFrequencies } from './building/word-frequency';
import { openPack, type PackReference, type UserPack } from './open-pack';
import type { Dialect } from './shipped';

/** A corpus or word list that has not been read yet. Its name tells its format, and stands in messages. */
export interface CorpusFile extends CorpusOptions {
  name: string;
  content: string | Uint8Array;
}

/** A step of a build that is starting, and for one that repeats, how many rounds are done. */
export interface BuildProgress {
  step: string;
  done?: number;
  total?: number;
}

export interface BuildOptions {
  /** The dialect's name, which its analyses report. `custom` by default. */
  name?: string;
  /** The shipped dialects and packs of your own to layer on, nearest first. */
  bases?: readonly (Dialect | PackReference)[];
  /** With false, the pack only looks up the corpus's words: the paper's baseline. */
  completion?: boolean;
  onProgress?: (progress: BuildProgress) => void;
  signal?: AbortSignal;
}

export const DEFAULT_NAME = 'custom';

function stepper({ onProgress, signal }: BuildOptions): Step {
  return async (step, done, total) => {
    onProgress?.({ step, done, total });
    // A page can paint, and a signal can arrive.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  };
}

async function toCorpus(given: Corpus | CorpusFile): Promise<Corpus> {
  if (Array.isArray((given as Corpus | undefined)?.sentences)) return given as Corpus;
  const { name, content, ...options } = (given ?? {}) as CorpusFile;
  if (typeof name !== 'string' || !(typeof content === 'string' || ArrayBuffer.isView(content))) {
    throw new LahjaError(
      'bad-input',
      "Expected each corpus as { name: 'words.tsv', content }, or as readCorpus returns it.",
    );
  }
  return readCorpus(name, typeof content === 'string' ? new TextEncoder().encode(content) : content, options);
}

function assemble(name: string, source: PackSource, { names, ownBases, lexicons }: Bases): UserPack {
  return { ...assemblePack({ format: PACK_FORMAT, name, version, bases: names }, source, lexicons), ownBases };
}

/** Builds a pack in memory. `buildPack` in the package's entry point loads this when it is first called. */
export async function buildPack(
  corpora: readonly (Corpus | CorpusFile)[],
  options: BuildOptions = {},
): Promise<UserPack> {
  checkOptions(options, { name: 'string', bases: 'any', completion: 'boolean', onProgress: 'function', signal: 'any' });
  const { name = DEFAULT_NAME, bases: references = [], completion, signal } = options;
  if (!Array.isArray(corpora) || corpora.length === 0)
    throw new LahjaError('bad-input', 'Expected an array with at least one corpus.');
  if (!Array.isArray(references))
    throw new LahjaError('bad-option', "Expected an array for the option bases, such as ['egy'].");
  const step = stepper(options);
  const read = await Promise.all(corpora.map(toCorpus));
  const bases = await openBases(name, references, signal);

  await step('aligning words with their lemmas');
  const induction = new Induction(read, { bases: bases.lexicons, completion });
  await step(completion === false ? 'listing the words' : 'completing the inflectional classes');
  const source = induction.source();
  const pack = assemble(name, source, bases);
  const text = read.flatMap(({ kind, sentences }) => (kind === 'text' ? sentences : []));
  const learned = await trainModel(induction, source.forms, text, bases, step);
  const listed = listedFrequencies(new Lexicon(name, await readSection(pack, 'lexicon')));
  pack.sections[`fast.${name}`] = writeWeights(toWeights(new Map([...listed, ...learned]), bases.names[0]));
  return pack;
}

/** Compiles a built pack's tables again, after they were edited. Its model stays as it is. */
export async function rebuildPack(reference: PackReference, rename?: string): Promise<UserPack> {
  const earlier = await openPack(reference);
  const { manifest, ownBases = [] } = earlier;
  const name = rename ?? manifest.name;
  const references = manifest.bases.map((base) => ownBases.find((it) => it.manifest.name === base) ?? base);
  const source = await readSource(earlier);
  if (Object.keys(source.tables).length === 0) {
    const remedy = 'To change an imported pack, edit its database and import it again.';
    throw new LahjaError('bad-pack', `Pack "${manifest.name}" has no tables to build from. ${remedy}`);
  }
  const pack = assemble(name, source, await openBases(name, references));
  Object.assign(pack.manifest, { version: manifest.version, title: manifest.title });
  const model = `fast.${manifest.name}`;
  if (model in earlier.sections) pack.sections[`fast.${name}`] = await readSection(earlier, model);
  return pack;
}
