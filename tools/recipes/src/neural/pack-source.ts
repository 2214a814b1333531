import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { LahjaError, LexiconAnalyzer, type Pack, type PackManifest } from '@lahja/core';
import { Resources } from '@lahja/engine';
import { readCorpus, toLabel, type CorpusWord } from '@lahja/paradigms';
import { FastTagger, toExamples } from '@lahja/tagger';
import { buildPack, type UserPack } from 'lahja';
import { DIALECTS } from '../model/shipped';
import type { Sentence } from '../model/corpora';
import { replaceFile } from './replace-file';
import { rawSentences, type Source } from './source';

interface Manifest extends PackManifest {
  files: Record<string, string>;
  baseFolders?: Record<string, string>;
}

const MODEL_FILE = 'neural.bin';

function contentOf(file: string): Buffer {
  if (existsSync(file)) return readFileSync(file);
  throw new LahjaError('bad-data', `Expected the file ${file}, but there is none.`);
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(contentOf(join(folder, 'pack.json')).toString()) as Manifest;
}

/** The packs that ship, by the names of their packages. */
function shippedPacks(): Promise<Pack[]> {
  const names = [...DIALECTS.map((dialect) => `pack-${dialect}`), 'models'];
  return Promise.all(names.map(async (name) => ((await import(`@lahja/${name}`)) as { pack: Pack }).pack));
}

/** A pack that `lahja build` made from `files`. Each fold builds it again without that fold's sentences. */
export async function packSource(folder: string, files: readonly string[], raw: readonly string[]): Promise<Source> {
  const { name, bases, baseFolders = {}, declares } = manifestOf(folder);
  const read = await Promise.all(files.map((file) => readCorpus(file, contentOf(file), { declares })));
  const originals = new Map<Sentence, CorpusWord[]>();
  const labelsOf = (words: CorpusWord[]): Sentence => {
    const sentence = words.map(toLabel);
    originals.set(sentence, words);
    return sentence;
  };
  const texts = read.filter(({ kind }) => kind === 'text');
  const lines = raw.flatMap((file) => contentOf(file).toString().split('\n'));
  const shipped = await shippedPacks();
  const withOwnBases = (pack: UserPack): Pack[] => [pack, ...(pack.ownBases ?? []).flatMap(withOwnBases)];

  return {
    corpora: texts.map((it) => ({
      name: basename(it.name),
      dialect: name,
      weight: 1,
      sentences: it.sentences.map(labelsOf),
    })),
    raw: (words) => [{ dialect: name, sentences: rawSentences(lines, words) }],
    async fit(corpora) {
      const parts = texts.map((it, at) => ({
        ...it,
        sentences: corpora[at].sentences.map((own) => originals.get(own)!),
      }));
      const pack = await buildPack([...parts, ...read.filter(({ kind }) => kind !== 'text')], {
        name,
        bases: bases.map((base) => (base in baseFolders ? resolve(folder, baseFolders[base]) : base)),
      });
      const resources = new Resources([...withOwnBases(pack), ...shipped]);
      const analyzer = new LexiconAnalyzer(await resources.lexicons(name));
      const weights = await resources.weights(name);
      return {
        tagger: new FastTagger(() => weights),
        analyzer: () => analyzer,
        examples: ({ sentences }) => toExamples(sentences, analyzer),
      };
    },
  };
}

/** Adds a model to a pack's folder. The manifest changes last and in one step, so the pack always opens. */
export function addToPack(folder: string, model: Uint8Array): string {
  const manifest = manifestOf(folder);
  manifest.files[`neural.${manifest.name}`] = MODEL_FILE;
  replaceFile(join(folder, MODEL_FILE), model);
  replaceFile(join(folder, 'pack.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  return join(folder, MODEL_FILE);
}
