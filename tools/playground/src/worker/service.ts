import {
  buildPack,
  load,
  type Analysis,
  type BuildProgress,
  type DataOptions,
  type Dialect,
  type Edit,
  type Lahja,
  type LoadProgress,
  type Translation,
  type UserPack,
} from 'lahja';
import { paradigmOf, type Paradigm } from './paradigm';
import { toWord, type Word } from './words';

/** The best analysis and four alternatives. */
const TOP = 5;

export interface Reading {
  dialect: string;
  words: Word[];
  corrections: Edit[];
}

/** All that the page asks of Lahja. It runs in a worker. */
export class Service {
  private lahja!: Promise<Lahja>;
  private loading?: AbortController;

  /** Loads the data for later calls, and gives up the earlier data, loaded or not. */
  async open(options: DataOptions, onProgress: (progress: LoadProgress) => void): Promise<void> {
    this.loading?.abort();
    this.loading = new AbortController();
    this.lahja?.then((earlier) => earlier.dispose()).catch(() => {});
    this.lahja = load({ ...options, signal: this.loading.signal, onProgress: (it) => onProgress(it) });
    await this.lahja;
  }

  async read(text: string): Promise<Reading> {
    const lahja = await this.lahja;
    const { dialect, tokens } = await lahja.disambiguate(text, { top: TOP });
    return { dialect, words: tokens.map(toWord), corrections: (await lahja.normalize(text)).edits };
  }

  async translate(text: string): Promise<Translation> {
    return (await this.lahja).translate(text);
  }

  async paradigm(analysis: Analysis): Promise<Paradigm> {
    return paradigmOf(analysis, await (await this.lahja).paradigm(analysis.lemma));
  }

  async build(
    files: File[],
    name: string,
    bases: Dialect[],
    onProgress: (progress: BuildProgress) => void,
  ): Promise<UserPack> {
    const corpora = files.map(async (file) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) }));
    return buildPack(await Promise.all(corpora), { name, bases, onProgress: (it) => onProgress(it) });
  }
}
