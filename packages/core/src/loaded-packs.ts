import type { Lexicon } from './lexicon/lexicon';
import type { Pack } from './pack';

/** An instance's packs, for the parts that it loads by need. Each section is read and opened once. */
export interface LoadedPacks {
  readonly packs: readonly Pack[];
  /** A dialect's lexicon, then those of its bases. */
  lexicons(dialect: string): Promise<Lexicon[]>;
  /** The first pack's section of this name, opened, if any pack has one. `open` gets the name to use in errors. */
  section<Value>(section: string, open: (bytes: Uint8Array, name: string) => Value): Promise<Value | undefined>;
}

/** Makes a part of the pipeline for an instance's packs and the dialects that it reads. */
export type PartLoader<Part> = (packs: LoadedPacks, dialects: readonly string[]) => Promise<Part>;
