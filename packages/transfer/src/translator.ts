import {
  LahjaError,
  readResource,
  shortLived,
  toTableFile,
  toUrl,
  type LanguageModel,
  type PartLoader,
  type TableFile,
  type TransferTable,
  type TranslateOptions,
  type Translation,
  type Translator,
} from '@lahja/core';
import { decode, nBest, openModel } from '@lahja/lm';
import { Lattices } from './lattices';
import { Unmarked } from './marks';
import { checkTranslateOptions, isPlace } from './options';
import { Output } from './output';

/** How many combinations of a model and tables stay loaded. */
const MOST_SETUPS = 4;
const BEAM = 8;

async function bytesAt(place: string | URL, what: string): Promise<Uint8Array> {
  try {
    return await readResource(toUrl(place), what);
  } catch (cause) {
    throw new LahjaError('bad-data', (cause as Error).message, { cause });
  }
}

async function modelOf(given: TranslateOptions['languageModel']): Promise<LanguageModel | undefined> {
  if (isPlace(given)) return openModel(await bytesAt(given, 'The language model'), String(given));
  return ArrayBuffer.isView(given) ? openModel(given) : given;
}

async function tableOf(given: TransferTable): Promise<TableFile> {
  if (!isPlace(given)) return { name: given.name ?? 'The table', text: given.text };
  return toTableFile(String(given), await bytesAt(given, 'The table'));
}

/**
 * Loads the translator, for `createLahja`.
 *
 * @example
 * const lahja = await createLahja({ packs: [egy, msa, models], dialect: 'egy', translator: loadTranslator });
 * (await lahja.translate('ماكتبش')).text; // 'لم يكتب'
 */
export const loadTranslator: PartLoader<Translator> = async (packs, dialects) => {
  let setups: { key: unknown[]; lattices: Promise<Lattices> }[] = [];

  const latticesFor = ({ languageModel, tables = [] }: TranslateOptions): Promise<Lattices> => {
    const key = [
      isPlace(languageModel) ? String(languageModel) : languageModel,
      ...tables.map((it) => (isPlace(it) ? String(it) : it.text)),
    ];
    const known = setups.find((it) => it.key.length === key.length && it.key.every((part, at) => part === key[at]));
    if (known !== undefined) return known.lattices;
    const lattices = Promise.all([modelOf(languageModel), Promise.all(tables.map(tableOf))]).then(([model, files]) =>
      Lattices.load(packs, dialects, { model, tables: files }),
    );
    // What failed can be tried again.
    lattices.catch(() => (setups = setups.filter((it) => it.lattices !== lattices)));
    setups = [{ key, lattices }, ...setups].slice(0, MOST_SETUPS);
    return lattices;
  };

  return {
    async translate(text, options, read) {
      checkTranslateOptions(options);
      const lattices = await latticesFor(options);
      const input = new Unmarked(text);
      const lattice = lattices.build(await read(input.text), options, input.marks);
      const output = new Output(input, options, lattices.standard);
      const { model, search } = lattices;
      const { top } = options;
      const settings = { ...search, beam: Math.max(BEAM, top ?? 0) };
      const paths = top === undefined ? [decode(lattice, model, settings)] : nBest(lattice, model, top, settings);
      const sentences = paths.map((path) => output.sentence(path));
      const result: Translation = shortLived({ text: sentences[0].text, alignment: sentences[0].alignment });
      if (top !== undefined) result.alternatives = sentences;
      if (options.map) result.map = output.map(lattice);
      if (options.lattice) result.lattice = output.slf(lattice);
      return result;
    },
  };
};
