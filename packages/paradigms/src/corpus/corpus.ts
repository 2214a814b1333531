import type { Declarations } from '../tables/inventory';

/** A word of an annotated corpus. Any layer may be missing. */
export interface CorpusWord {
  /** Where it stands, as `file:line`. */
  place: string;
  word: string;
  coda?: string;
  diac?: string;
  lemma?: string;
  root?: string;
  pos?: string;
  /** Where the corpus's tag is coarser than ours: each part of speech that it may stand for, `pos` first. */
  posChoices?: string[];
  features?: Record<string, string>;
  segments?: string[];
  /** The segments' Buckwalter tags. */
  bw?: string[];
  gloss?: string;
  msa?: string;
}

/** The layers of annotation that a word may have. */
export const LAYERS = ['coda', 'diac', 'lemma', 'root', 'pos', 'features', 'segments', 'bw', 'gloss', 'msa'] as const;
export type Layer = (typeof LAYERS)[number];

/** A row of a word list. */
export interface DictionaryEntry {
  place: string;
  lemma: string;
  pos: string;
  plural?: string[];
  gloss?: string;
  msa?: string;
  root?: string;
}

export interface Corpus {
  name: string;
  /** Running text; inflected forms with no context, each a sentence of its own; or a word list. */
  kind: 'text' | 'forms' | 'dictionary';
  sentences: CorpusWord[][];
  entries: DictionaryEntry[];
  /** The headers that name no layer. */
  ignoredColumns: string[];
  /** The places of rows that hold an annotation tool's residue in place of a word. */
  skipped?: string[];
  /** The feature values in use that the shared inventory lacks, which a pack built from this corpus must declare. */
  declares?: Declarations;
}

export interface CorpusOptions {
  /** A table's own headers, each with the layer or feature that it holds: `{ Token: 'word', Base: 'lemma' }`. */
  columns?: Record<string, string>;
  /** The corpus's own tags, each with a part of speech, features or both: `{ N: 'noun', PAST: 'verb asp:p' }`. */
  tags?: Record<string, string>;
  /** A text file's encoding. By default UTF-8, or UTF-16 where a byte-order mark says so. */
  encoding?: string;
  /** Parts of speech and feature values to allow beyond the shared inventory. */
  declares?: Declarations;
}

/** Something wrong in a corpus. An error stops a build, and a warning does not. */
export interface Problem {
  place: string;
  severity: 'error' | 'warning';
  message: string;
}

/** Takes note of an error, so that reading can go on to find the rest. */
export type Report = (place: string, message: string) => void;

/** What the reader of one format finds. */
export type Contents = Pick<Corpus, 'kind'> & Partial<Corpus>;
