import {
  checkOptions,
  type Analysis,
  type GenerationFeatures,
  type TranslateOptions,
  type Translation,
} from '@lahja/core';
import {
  type Analyses,
  type DisambiguateOptions,
  type Disambiguation,
  type Identification,
  type Lahja,
  type Rewrite,
  type Segmentation,
  type SegmentOptions,
  type TextFunction,
  type TextOptions,
} from '@lahja/engine';
import type { Corpus } from '@lahja/paradigms';
import type { BuildOptions, CorpusFile } from './build';
import { DATA_RULES, load, type DataOptions } from './load';
import type { UserPack } from './open-pack';

const instances = new Map<string, Promise<Lahja>>();

/** A number for each pack or dictionary that is given as an object, since its content is too large for a key. */
const numbers = new WeakMap<object, number>();
let numbered = 0;

function keyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || 'href' in value) return value;
  if (!numbers.has(value)) numbers.set(value, ++numbered);
  return [numbers.get(value)];
}

/** The instance for some options, loaded once and kept. A load that failed is tried again. */
function shared(options: DataOptions): Promise<Lahja> {
  const given = { ...options, dialect: options.dialect ?? (options.pack ? undefined : 'auto') };
  const id = JSON.stringify(Object.keys(DATA_RULES).map((name) => keyOf(given[name as keyof DataOptions])));
  if (!instances.has(id)) {
    const loading = load(options);
    loading.catch(() => instances.delete(id));
    instances.set(id, loading);
  }
  return instances.get(id)!;
}

/** Parts the options that choose an instance from those of the call. */
async function instanceFor<Options>(options: Options & DataOptions): Promise<[Lahja, Options]> {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) checkOptions(options, DATA_RULES);
  const pick = (choosing: boolean): object =>
    Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(DATA_RULES, name) === choosing));
  return [await shared(pick(true)), pick(false) as Options];
}

function withDefaults<Options, Result>(
  method: (lahja: Lahja) => TextFunction<Options, Result>,
): TextFunction<Options & DataOptions, Result> {
  return (async (input: string, options = {} as Options & DataOptions) => {
    const [lahja, rest] = await instanceFor(options);
    return method(lahja)(input, rest);
  }) as TextFunction<Options & DataOptions, Result>;
}

async function instanceOnly(options: DataOptions): Promise<Lahja> {
  checkOptions(options, DATA_RULES);
  return shared(options);
}

/**
 * Chooses each word's analysis in context: its lemma, part of speech, features, clitics, vowels and spelling.
 *
 * @example
 * const { tokens } = await disambiguate('مابيحبهاش خالص');
 * tokens[0].lemma; // 'حَبّ'
 */
export const disambiguate: TextFunction<DisambiguateOptions & DataOptions, Disambiguation> = withDefaults(
  (lahja) => lahja.disambiguate,
);

/**
 * Lists each word's analyses out of context, likeliest first.
 *
 * @example
 * (await analyze('بردك')).tokens[0].analyses.map((it) => it.gloss);
 */
export const analyze: TextFunction<TextOptions & DataOptions, Analyses> = withDefaults((lahja) => lahja.analyze);

/**
 * Splits clitics from words, in the letters as typed.
 *
 * @example
 * (await segment('بيحبك')).text; // 'ب+يحب+ك'
 */
export const segment: TextFunction<SegmentOptions & DataOptions, Segmentation> = withDefaults((lahja) => lahja.segment);

/**
 * Adds vowel marks, and changes nothing else.
 *
 * @example
 * (await diacritize('بيكتب', { dialect: 'egy' })).text; // 'بِيِكْتِب'
 */
export const diacritize: TextFunction<TextOptions & DataOptions, Rewrite> = withDefaults((lahja) => lahja.diacritize);

/**
 * Rewrites words in conventional spelling (CODA*).
 *
 * @example
 * (await normalize('حلووو كتير')).text; // 'حلو كثير'
 */
export const normalize: TextFunction<TextOptions & DataOptions, Rewrite> = withDefaults((lahja) => lahja.normalize);

/**
 * Translates dialect into Standard Arabic.
 *
 * @example
 * (await translate('مابيحبهاش خالص')).text; // 'لا يحبها إطلاقا'
 */
export const translate: TextFunction<TranslateOptions & DataOptions, Translation> = withDefaults(
  (lahja) => lahja.translate,
);

/**
 * Tells which dialect a text is in.
 *
 * @example
 * (await identify('شو بدك تعمل هلق؟')).dialect; // 'lev'
 */
export const identify: TextFunction<TextOptions & DataOptions, Identification> = withDefaults(
  (lahja) => lahja.identify,
);

/**
 * The forms of a lemma that have some features, best first.
 *
 * @example
 * await generate('كَتَب', { asp: 'i', per: '1', num: 'p', prc1: 'bi_prog' }, { dialect: 'egy' }); // بِنِكْتِب
 */
export async function generate(
  lemma: string,
  features?: GenerationFeatures | string,
  options: DataOptions = {},
): Promise<Analysis[]> {
  return (await instanceOnly(options)).generate(lemma, features);
}

/** Every form of a lemma without clitics. */
export async function paradigm(lemma: string, options: DataOptions = {}): Promise<Analysis[]> {
  return (await instanceOnly(options)).paradigm(lemma);
}

/** The lexemes that a lemma names, each in its plainest form. A lemma without vowels may name several. */
export async function lookup(lemma: string, options: DataOptions = {}): Promise<Analysis[]> {
  return (await instanceOnly(options)).lookup(lemma);
}

/**
 * Keys for a search index, the same for every form and spelling of a word. On a loaded instance it is synchronous.
 *
 * @example
 * await terms('بيحبوا الكتب'); // ['حب', 'كتاب']
 */
export const terms: TextFunction<DataOptions, string[]> = (async (input: string | string[], options = {}) => {
  const lahja = await instanceOnly(options);
  return Array.isArray(input) ? input.map((text) => lahja.terms(text)) : lahja.terms(input);
}) as TextFunction<DataOptions, string[]>;

/**
 * Disambiguates texts as they come, for a corpus that does not fit in memory.
 *
 * @example
 * for await (const { tokens } of stream(lines, { dialect: 'egy' })) console.log(tokens.length);
 */
export async function* stream(
  texts: AsyncIterable<string> | Iterable<string>,
  options: DisambiguateOptions & DataOptions = {},
): AsyncIterable<Disambiguation> {
  const [lahja, rest] = await instanceFor(options);
  yield* lahja.stream(texts, rest);
}

/**
 * Builds an analyzer and a tagger from annotated corpora and word lists, as a pack that `load` takes.
 *
 * @example
 * const pack = await buildPack([{ name: 'words.tsv', content }], { name: 'sudanese', bases: ['egy'] });
 * const sudanese = await load({ pack });
 */
export async function buildPack(corpora: readonly (Corpus | CorpusFile)[], options?: BuildOptions): Promise<UserPack> {
  return (await import('./build')).buildPack(corpora, options);
}
