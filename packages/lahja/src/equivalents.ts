import { readSection, toTableFile, type PartLoader, type Translator } from '@lahja/core';

/** The section in which a built pack or a dictionary gives its lemmas' equivalents in Standard Arabic. */
export const EQUIVALENTS = 'tables/equivalents.tsv';

/** Adds the packs' own equivalents to the tables that a translator is given. */
export function withEquivalents(loadTranslator: PartLoader<Translator>): PartLoader<Translator> {
  return async (loaded, dialects) => {
    const translator = await loadTranslator(loaded, dialects);
    const having = loaded.packs.filter(({ sections }) => EQUIVALENTS in sections);
    const own = await Promise.all(
      having.map(async (pack) =>
        toTableFile(`${EQUIVALENTS} of pack "${pack.manifest.name}"`, await readSection(pack, EQUIVALENTS)),
      ),
    );
    return {
      translate(text, options, read) {
        // Options of the wrong shape go on as they are, for the translator to report.
        const tables = options?.tables ?? [];
        const addable = own.length > 0 && typeof options === 'object' && options !== null && Array.isArray(tables);
        return translator.translate(text, addable ? { ...options, tables: [...tables, ...own] } : options, read);
      },
    };
  };
}
