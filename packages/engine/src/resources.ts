import { checkPack, layerLexicons, Lexicon, readSection, withBases, type LoadedPacks, type Pack } from '@lahja/core';
import { readWeights, type Weights } from '@lahja/tagger';

/** How far the reading of an instance's files has come. */
export interface LoadProgress {
  /** The pack and section that bytes just came for, such as `egy/lexicon`. */
  file: string;
  /** The bytes read so far, of all files. */
  loaded: number;
  /** The bytes of all files begun so far. It grows when one file calls for another. */
  total: number;
}

/** Finds and opens the sections of a set of packs, each once. */
export class Resources implements LoadedPacks {
  readonly packs: readonly Pack[];
  private signal: AbortSignal | undefined;
  private readonly onProgress: ((progress: LoadProgress) => void) | undefined;
  private readonly files = new Map<string, LoadProgress>();
  private readonly opened = new Map<string, Promise<unknown>>();

  constructor(packs: readonly Pack[], signal?: AbortSignal, onProgress?: (progress: LoadProgress) => void) {
    packs.forEach((pack, at) => checkPack(pack, `Pack "${pack?.manifest?.name ?? at}"`));
    this.packs = packs;
    this.signal = signal;
    this.onProgress = onProgress;
  }

  /** Ends the signal's say, so that a timeout on the load does not fail the sections that later calls read. */
  endLoad(): void {
    this.signal?.throwIfAborted();
    this.signal = undefined;
  }

  /** The names of the packs that have a lexicon. */
  get dialects(): string[] {
    return this.packs.filter(({ sections }) => 'lexicon' in sections).map(({ manifest }) => manifest.name);
  }

  /** One pack's own lexicon. */
  lexicon(name: string): Promise<Lexicon> {
    const [pack] = withBases(name, this.packs);
    return this.once(`lexicon.${name}`, async () => new Lexicon(name, await this.read(pack, 'lexicon')));
  }

  /** A dialect's lexicon, then those of its bases. A section `dictionary.DIALECT` comes before them all. */
  async lexicons(dialect: string): Promise<Lexicon[]> {
    const lexicons = withBases(dialect, this.packs).map(({ manifest }) => this.lexicon(manifest.name));
    const layers = layerLexicons(await Promise.all(lexicons));
    const dictionary = await this.section(`dictionary.${dialect}`, (bytes) => new Lexicon(dialect, bytes));
    return dictionary === undefined ? layers : [dictionary, ...layers];
  }

  /** The first pack's section of this name, opened, if any pack has one. `open` gets the name to use in errors. */
  section<Value>(section: string, open: (bytes: Uint8Array, name: string) => Value): Promise<Value | undefined> {
    return this.once(section, async () => {
      const pack = this.packs.find(({ sections }) => section in sections);
      if (pack === undefined) return undefined;
      return open(await this.read(pack, section), `The ${section} of pack "${pack.manifest.name}"`);
    });
  }

  /** The `fast` model's weights for a dialect, after those that they are added to. With none of its own, its base's. */
  async weights(dialect: string): Promise<Weights[]> {
    const own = await this.section(`fast.${dialect}`, readWeights);
    const base =
      own === undefined ? this.packs.find((it) => it.manifest.name === dialect)?.manifest.bases[0] : own.base;
    const added = await this.section(`fast.dictionary.${dialect}`, readWeights);
    return [...(base === undefined ? [] : await this.weights(base)), ...[own, added].filter((it) => it !== undefined)];
  }

  once<Value>(id: string, open: () => Promise<Value>): Promise<Value> {
    if (!this.opened.has(id)) {
      const opening = open();
      // What failed can be tried again.
      opening.catch(() => this.opened.delete(id));
      this.opened.set(id, opening);
    }
    return this.opened.get(id) as Promise<Value>;
  }

  private read(pack: Pack, section: string): Promise<Uint8Array> {
    const file = `${pack.manifest.name}/${section}`;
    return readSection(pack, section, this.signal, (loaded, total) => {
      this.files.set(file, { file, loaded, total });
      const sum = (field: 'loaded' | 'total'): number => [...this.files.values()].reduce((n, it) => n + it[field], 0);
      this.onProgress?.({ file, loaded: sum('loaded'), total: sum('total') });
    });
  }
}
