import { groupBy, LahjaError } from '@lahja/core';
import { LAYERS, type Corpus, type CorpusOptions, type Problem } from './corpus';
import { inspectCorpus } from './read';
import { findSlips } from './slips';

/** What `lahja check` says of one file. */
export interface CorpusCheck extends Pick<Corpus, 'name' | 'ignoredColumns' | 'skipped'> {
  /** Absent if the file could not be read at all. */
  kind?: Corpus['kind'];
  sentences: number;
  /** Words, or a word list's entries. */
  words: number;
  distinctWords: number;
  lemmas: number;
  /** How many of the words have each layer. Layers that none has are left out. */
  layers: Record<string, number>;
  /** How many words have each part of speech, the commonest first. */
  partsOfSpeech: Record<string, number>;
  /** Errors, then warnings, each in the file's order. */
  problems: Problem[];
}

function summarize({ name, kind, sentences, entries, ignoredColumns, skipped }: Corpus): Omit<CorpusCheck, 'problems'> {
  const rows = [...sentences.flat(), ...entries.map((entry) => ({ ...entry, word: entry.lemma }))];
  const layers = [...LAYERS, 'plural'].map((layer) => [layer, rows.filter((row) => layer in row).length] as const);
  const byPos = groupBy(
    rows.flatMap(({ pos }) => pos ?? []),
    (pos) => pos,
  );
  return {
    name,
    kind,
    sentences: kind === 'text' ? sentences.length : 0,
    words: rows.length,
    distinctWords: new Set(rows.map(({ word }) => word)).size,
    lemmas: new Set(rows.flatMap(({ lemma }) => lemma ?? [])).size,
    layers: Object.fromEntries(layers.filter(([, count]) => count > 0)),
    partsOfSpeech: Object.fromEntries(
      [...byPos].map(([pos, same]) => [pos, same.length] as const).sort(([, a], [, b]) => b - a),
    ),
    ignoredColumns,
    skipped,
  };
}

/** Sizes, layers, every bad row and every likely slip of a corpus. It takes what `readCorpus` takes. */
export async function checkCorpus(name: string, bytes: Uint8Array, options?: CorpusOptions): Promise<CorpusCheck> {
  try {
    const { corpus, problems } = await inspectCorpus(name, bytes, options);
    const { compare } = new Intl.Collator('en', { numeric: true });
    const slips = findSlips(corpus).sort((a, b) => compare(a.place, b.place));
    return { ...summarize(corpus), problems: [...problems, ...slips] };
  } catch (error) {
    if (!(error instanceof LahjaError) || error.code !== 'bad-data') throw error;
    const split = error.message.indexOf(': ', name.length);
    const [place, message] = [error.message.slice(0, split), error.message.slice(split + 2)];
    const nothing = summarize({ name, kind: 'text', sentences: [], entries: [], ignoredColumns: [] });
    return { ...nothing, kind: undefined, problems: [{ place, severity: 'error', message }] };
  }
}
