import {
  LahjaError,
  Lexicon,
  PACK_FORMAT,
  PARTS_OF_SPEECH,
  readResource,
  suggest,
  toUrl,
  writeLexicon,
  type Pack,
} from '@lahja/core';
import { Resources } from '@lahja/engine';
import {
  compileLexicon,
  Predictor,
  readCorpus,
  readSource,
  toTables,
  writeEquivalents,
  writeWordList,
  type DictionaryEntry,
} from '@lahja/paradigms';
import { toWeights, writeWeights } from '@lahja/tagger';
import { version } from '../../package.json';
import { EQUIVALENTS } from '../equivalents';
import type { Dictionary } from '../load';
import { listedFrequencies } from './word-frequency';

async function entriesOf(
  dictionary: Dictionary,
  pack: Pack | undefined,
  signal?: AbortSignal,
): Promise<DictionaryEntry[]> {
  const declares = pack?.manifest.declares;
  if (Array.isArray(dictionary)) {
    const allowed = [...Object.keys(PARTS_OF_SPEECH), ...(declares?.pos ?? [])];
    return dictionary.map((entry, at) => {
      const place = `dictionary[${at}]`;
      const { lemma, pos, plural = [] } = entry ?? {};
      const plurals = [plural].flat();
      if (![lemma, pos, ...plurals].every((it) => typeof it === 'string' && it.trim() !== '')) {
        throw new LahjaError('bad-option', `${place}: expected a word such as { lemma: 'تُوكْتُوك', pos: 'noun' }.`);
      }
      if (!allowed.includes(pos))
        throw new LahjaError('bad-option', `${place}: "${pos}" is not a part of speech. ${suggest(pos, allowed)}`);
      return { ...entry, place, plural: plurals };
    });
  }
  if (typeof dictionary !== 'string' && typeof (dictionary as URL)?.href !== 'string') {
    throw new LahjaError('bad-option', 'Expected a file, a URL or an array of words for the option dictionary.');
  }
  const bytes = await readResource(toUrl(dictionary as string | URL), 'The dictionary', signal);
  const { kind, entries } = await readCorpus(String(dictionary), bytes, { declares });
  if (kind === 'dictionary') return entries;
  throw new LahjaError(
    'bad-data',
    `Expected a list of lemmas and parts of speech, but ${dictionary} is a corpus. Build a pack from it.`,
  );
}

/** Compiles a word list for each dialect, as the sections that the engine puts before that dialect's lexicon. */
export async function dictionaryPack(
  dictionary: Dictionary,
  packs: readonly Pack[],
  dialects: readonly string[],
  signal?: AbortSignal,
): Promise<Pack> {
  const packOf = (dialect: string): Pack => packs.find(({ manifest }) => manifest.name === dialect)!;
  const entries = await entriesOf(dictionary, packOf(dialects[0]), signal);
  const resources = new Resources(packs, signal);
  const sections: Pack['sections'] = {};
  for (const dialect of dialects) {
    const [lexicons, pack] = [await resources.lexicons(dialect), packOf(dialect)];
    // A written grammar inflects a word by rule. A pack that has none predicts the word's class from its corpus.
    const tables = lexicons.some(({ meta }) => meta.stemming !== undefined)
      ? compileLexicon(
          { tables: toTables({ lexemes: writeWordList(entries) }), declares: pack.manifest.declares },
          lexicons,
        )
      : new Predictor(await readSource(pack)).lexiconOfList(entries);
    const bytes = writeLexicon(tables);
    sections[`dictionary.${dialect}`] = bytes;
    sections[`fast.dictionary.${dialect}`] = writeWeights(toWeights(listedFrequencies(new Lexicon(dialect, bytes))));
  }
  const equivalents = writeEquivalents(entries);
  if (equivalents !== undefined) sections[EQUIVALENTS] = new TextEncoder().encode(equivalents);
  return { manifest: { format: PACK_FORMAT, name: 'dictionary', version, bases: [] }, sections };
}
