import {
  checkOptions,
  checkText,
  LahjaError,
  LexiconAnalyzer,
  LexiconGenerator,
  SCHEMES,
  tokenize,
  withBases,
  type Analyzer,
  type DialectIdentifier,
  type Normalizer,
  type Pack,
  type PartLoader,
  type Reading,
  type Reranker,
  type Tagger,
  type Translator,
} from '@lahja/core';
import { FastTagger, openIdentifier } from '@lahja/tagger';
import { analyze } from './analyze';
import { diacritize } from './diacritize';
import { disambiguate } from './disambiguate';
import { Generation } from './generation';
import type { Lahja } from './instance';
import { normalize } from './normalize';
import { overTextsBy } from './over-texts';
import { Reader } from './reader';
import { Resources, type LoadProgress } from './resources';
import type { DisambiguateOptions } from './results';
import { segment } from './segment';
import { terms } from './terms';

/**
 * A reranker batches the sentences of texts that run side by side. Without one, each text is finished before the next
 * begins, so that its working objects die young.
 */
const RERANKED_AT_ONCE = 256;

export interface EngineOptions {
  /** The dialects' packs with their bases, and `@lahja/models`. Where two have the same section, the first wins. */
  packs: readonly Pack[];
  /** A pack's name, or `auto`, the default, to read each text in whichever of the packs' dialects suit it. */
  dialect?: string;
  /** Takes the place of the `fast` model. */
  tagger?: Tagger;
  /** Takes the place of the packs' analyzers: one for each dialect. */
  analyzers?: readonly Analyzer[];
  identifier?: DialectIdentifier;
  /** Loads a second model to run after the tagger, such as `@lahja/onnx`'s. */
  reranker?: PartLoader<Reranker | undefined>;
  /** Loads learned spellings for the analyzers to try, such as `@lahja/normalizer`'s. */
  normalizer?: PartLoader<Normalizer | undefined>;
  /** Loads the translator when `translate` is first called, such as `@lahja/transfer`'s. */
  translator?: PartLoader<Translator>;
  /** Stops the load. It has no effect on the instance afterwards. */
  signal?: AbortSignal;
  /** Called as bytes arrive, during the load and when a later call first needs a file. */
  onProgress?: (progress: LoadProgress) => void;
}

/**
 * Layers the packs and returns Lahja's functions over them.
 *
 * @example
 * const lahja = await createLahja({ packs: [egy, msa, models], dialect: 'egy' });
 */
export async function createLahja(options: EngineOptions): Promise<Lahja> {
  checkOptions(options, {
    packs: 'any',
    dialect: 'string',
    tagger: 'any',
    analyzers: 'any',
    identifier: 'any',
    reranker: 'any',
    normalizer: 'any',
    translator: 'any',
    signal: 'any',
    onProgress: 'function',
  });
  if (!Array.isArray(options.packs) || options.packs.length === 0) {
    throw new LahjaError('bad-option', 'Expected the option packs: an array with at least one pack.');
  }
  const resources = new Resources(options.packs, options.signal, options.onProgress);
  const { dialect = 'auto' } = options;
  const dialects = dialect === 'auto' ? resources.dialects : [dialect];
  if (dialects.length === 0) throw new LahjaError('bad-pack', 'None of the packs has a lexicon.');
  const [lexicons, weights, identifier, normalizer, reranker] = await Promise.all([
    Promise.all(dialects.map((name) => resources.lexicons(name))),
    Promise.all(dialects.map((name) => (options.tagger ? [] : resources.weights(name)))),
    options.identifier ?? (dialects.length > 1 ? resources.section('identify', openIdentifier) : undefined),
    options.normalizer?.(resources, dialects),
    options.reranker?.(resources, dialects),
  ]);
  resources.endLoad();
  const tagger: Tagger = options.tagger ?? new FastTagger((name) => weights[dialects.indexOf(name)] ?? []);
  const analyzers = options.analyzers ?? lexicons.map((layers) => new LexiconAnalyzer(layers));
  const used = new Set(dialects.flatMap((name) => withBases(name, options.packs)));
  const packs = options.packs.filter((pack) => used.has(pack) || !('lexicon' in pack.sections));

  const assisted = analyzers.map((analyzer) => normalizer?.assist(analyzer) ?? analyzer);
  let parts: { reader: Reader; exhaustive: Reader; generation: Generation } | undefined = {
    reader: new Reader(assisted, tagger, identifier),
    exhaustive: new Reader(assisted, tagger, identifier, true),
    generation: new Generation(
      lexicons.map((layers) => new LexiconGenerator(layers)),
      packs,
    ),
  };
  const alive = (): NonNullable<typeof parts> => {
    if (parts === undefined) throw new LahjaError('bad-input', 'This instance was disposed. Load another.');
    return parts;
  };
  const read = async (text: string, given: DisambiguateOptions): Promise<Reading> => {
    const reading = alive()[given.top === undefined ? 'reader' : 'exhaustive'].read(text, given);
    if (reranker !== undefined) await reranker.rerank(reading);
    return reading;
  };
  const overTexts = overTextsBy(reranker === undefined ? 1 : RERANKED_AT_ONCE);
  const loadTranslator = (): Promise<Translator> => {
    if (options.translator !== undefined)
      return resources.once('translator', () => options.translator!(resources, dialects));
    throw new LahjaError(
      'bad-option',
      'Expected the option translator: pass createLahja the one from @lahja/transfer.',
    );
  };

  const lahja: Lahja = {
    info: {
      dialect,
      model: reranker?.model ?? (options.tagger ? 'custom' : 'fast'),
      runtime: reranker?.runtime ?? 'javascript',
      packs: Object.fromEntries(packs.map(({ manifest }) => [manifest.name, manifest.version])),
    },
    disambiguate: overTexts({ top: 'count' }, async (text, given) => disambiguate(await read(text, given), given)),
    analyze: overTexts({}, (text, given) => analyze(alive().exhaustive.read(text, given, false))),
    segment: overTexts({ scheme: SCHEMES, tags: 'boolean' }, async (text, given) =>
      segment(await read(text, given), given, resources),
    ),
    diacritize: overTexts({}, async (text, given) => diacritize(await read(text, given))),
    normalize: overTexts({}, (text, given) => normalize(text, (it) => read(it, given), alive().reader, resources)),
    translate: overTexts(undefined, async (text, given) =>
      (await loadTranslator()).translate(text, given, (it) => read(it, given)),
    ),
    identify: overTexts({}, (text, given) => {
      const mixture = alive().reader.mixtureOf(tokenize(text, given));
      return {
        dialect: mixture[0].dialect,
        probabilities: Object.fromEntries(mixture.map((it) => [it.dialect, it.weight])),
      };
    }),
    generate: async (lemma, features) => alive().generation.generate(lemma, features),
    paradigm: async (lemma) => alive().generation.paradigm(lemma),
    lookup: async (lemma) => alive().generation.lookup(lemma),
    terms(text) {
      checkText(text, 'a string');
      return terms(text, (it) => alive().reader.read(it, {}));
    },
    async *stream(texts, given) {
      for await (const text of typeof texts === 'string' ? [texts] : texts) yield lahja.disambiguate(text, given);
    },
    dispose() {
      if (parts !== undefined) reranker?.dispose();
      parts = undefined;
    },
  };
  return lahja;
}
