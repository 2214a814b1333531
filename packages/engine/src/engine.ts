import {
  LahjaError,
  LexiconAnalyzer,
  LexiconGenerator,
  SCHEMES,
  tokenize,
  withBases,
  type Analysis,
  type Analyzer,
  type DialectIdentifier,
  type GenerationFeatures,
  type Pack,
  type Tagger,
} from '@lahja/core';
import { FastTagger, openIdentifier } from '@lahja/tagger';
import { analyze } from './analyze';
import { diacritize } from './diacritize';
import { disambiguate } from './disambiguate';
import { Generation } from './generation';
import { normalize } from './normalize';
import { checkOptions, checkText, type OptionRule } from './options';
import { Reader } from './reader';
import { Resources } from './resources';
import type {
  Analyses,
  DisambiguateOptions,
  Disambiguation,
  Identification,
  Rewrite,
  Segmentation,
  SegmentOptions,
  TextFunction,
  TextOptions,
} from './results';
import { segment } from './segment';
import { terms } from './terms';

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
  signal?: AbortSignal;
}

/** What an instance runs on. */
export interface LahjaInfo {
  dialect: string;
  model: string;
  runtime: string;
  /** The version of each pack in use, by name. */
  packs: Record<string, string>;
}

/** Lahja with its data loaded. */
export interface Lahja {
  readonly info: LahjaInfo;
  /** Chooses each word's analysis in context. */
  disambiguate: TextFunction<DisambiguateOptions, Disambiguation>;
  /** Lists each word's analyses, likeliest first. */
  analyze: TextFunction<TextOptions, Analyses>;
  /** Splits clitics from words: `ب+يحب+ك`. */
  segment: TextFunction<SegmentOptions, Segmentation>;
  /** Adds vowel marks, and changes nothing else. */
  diacritize: TextFunction<TextOptions, Rewrite>;
  /** Rewrites words in conventional spelling. */
  normalize: TextFunction<TextOptions, Rewrite>;
  /** Tells which of this instance's dialects a text is in. */
  identify: TextFunction<TextOptions, Identification>;
  /** The forms of a lemma that have these features, best first. */
  generate(lemma: string, features?: GenerationFeatures | string): Promise<Analysis[]>;
  /** Every form of a lemma without clitics. */
  paradigm(lemma: string): Promise<Analysis[]>;
  /** The lexemes that a lemma names, each in its plainest form. */
  lookup(lemma: string): Promise<Analysis[]>;
  /** Keys for a search index. Synchronous, as MiniSearch and Lunr need. */
  terms(text: string): string[];
  /** Disambiguates texts as they come, taking the next only when the last result has been taken. */
  stream(texts: AsyncIterable<string> | Iterable<string>, options?: DisambiguateOptions): AsyncIterable<Disambiguation>;
  /** Frees the instance's data. It cannot be used afterwards. */
  dispose(): void;
}

const TEXT_RULES = { pretokenized: 'boolean' } as const;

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
    signal: 'any',
  });
  if (!Array.isArray(options.packs) || options.packs.length === 0) {
    throw new LahjaError('bad-option', 'Expected the option packs: an array with at least one pack.');
  }
  const resources = new Resources(options.packs, options.signal);
  const { dialect = 'auto' } = options;
  const dialects = dialect === 'auto' ? resources.dialects : [dialect];
  if (dialects.length === 0) throw new LahjaError('bad-pack', 'None of the packs has a lexicon.');
  const [lexicons, weights, identifier] = await Promise.all([
    Promise.all(dialects.map((name) => resources.lexicons(name))),
    Promise.all(dialects.map((name) => (options.tagger ? [] : resources.weights(name)))),
    options.identifier ?? (dialects.length > 1 ? resources.section('identify', openIdentifier) : undefined),
  ]);
  const tagger: Tagger = options.tagger ?? new FastTagger((name) => weights[dialects.indexOf(name)] ?? []);
  const analyzers = options.analyzers ?? lexicons.map((layers) => new LexiconAnalyzer(layers));
  const used = new Set(dialects.flatMap((name) => withBases(name, options.packs)));
  const packs = options.packs.filter((pack) => used.has(pack) || !('lexicon' in pack.sections));

  let parts: { reader: Reader; generation: Generation } | undefined = {
    reader: new Reader(analyzers, tagger, identifier),
    generation: new Generation(
      lexicons.map((layers) => new LexiconGenerator(layers)),
      packs,
    ),
  };
  const alive = (): NonNullable<typeof parts> => {
    if (parts === undefined) throw new LahjaError('bad-input', 'This instance was disposed. Load another.');
    return parts;
  };
  const read: Reader['read'] = (text, given, inContext) => alive().reader.read(text, given, inContext);

  const lahja: Lahja = {
    info: {
      dialect,
      model: options.tagger ? 'custom' : 'fast',
      runtime: 'javascript',
      packs: Object.fromEntries(packs.map(({ manifest }) => [manifest.name, manifest.version])),
    },
    disambiguate: overTexts({ top: 'count' }, (text, given) => disambiguate(read(text, given), given)),
    analyze: overTexts({}, (text, given) => analyze(read(text, given, false))),
    segment: overTexts({ scheme: SCHEMES, tags: 'boolean' }, (text, given) => segment(read(text, given), given)),
    diacritize: overTexts({}, (text, given) => diacritize(read(text, given))),
    normalize: overTexts({}, (text, given) => normalize(read(text, given))),
    identify: overTexts({}, (text, given) => {
      const mixture = alive().reader.mixtureOf(tokenize(text, given));
      return { dialect: mixture[0][0], probabilities: Object.fromEntries(mixture) };
    }),
    generate: async (lemma, features) => alive().generation.generate(lemma, features),
    paradigm: async (lemma) => alive().generation.paradigm(lemma),
    lookup: async (lemma) => alive().generation.lookup(lemma),
    terms(text) {
      checkText(text, 'a string');
      return terms(read(text, {}), (inner) => read(inner, {}));
    },
    async *stream(texts, given) {
      for await (const text of typeof texts === 'string' ? [texts] : texts) yield lahja.disambiguate(text, given);
    },
    dispose: () => void (parts = undefined),
  };
  return lahja;
}

/** Makes a function of one text into one that checks its arguments and takes an array too. */
function overTexts<Options extends TextOptions, Result>(
  rules: Record<string, OptionRule>,
  run: (text: string, options: Options) => Result | Promise<Result>,
): TextFunction<Options, Result> {
  const allRules = { ...TEXT_RULES, ...rules };
  return (async (input: unknown, options = {} as Options) => {
    checkOptions(options, allRules);
    const texts: unknown[] = Array.isArray(input) ? input : [input];
    for (const text of texts) checkText(text);
    const results: Result[] = [];
    for (const text of texts as string[]) results.push(await run(text, options));
    return Array.isArray(input) ? results : results[0];
  }) as TextFunction<Options, Result>;
}
