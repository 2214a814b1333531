import type { Candidate } from '@lahja/core';
import type { Vocabulary } from './model-file';
import { affixesKey, tagsKey, tagsOf } from './names';

/** How many bundles are remembered from one mesh to the next. */
const CACHED_BUNDLES = 30_000;

interface Bundle {
  /** Tells apart the bundles whose `tagsKey` is the same by chance. */
  affixes: number;
  /** A row of the tags' table for each head. */
  tags: number[];
  /** The last mesh that had it, and its number there. */
  mesh: number;
  number: number;
}

/** Numbers the distinct bundles of tags in one mesh after another. */
export class Bundles {
  private readonly heads: [name: string, rows: Map<string, number>][];
  private readonly known = new Map<number, Bundle>();
  private listed: Bundle[] = [];
  private mesh = 0;

  constructor(heads: Vocabulary['heads']) {
    let rows = 0;
    this.heads = heads.map(([name, values]) => [name, new Map(values.map((value) => [value, ++rows]))]);
  }

  /** A candidate's bundle in this mesh. A token that is not a word has no candidate, and no tags. */
  numberOf(candidate: Candidate | undefined): number {
    const bundle = this.find(candidate);
    if (bundle.mesh !== this.mesh) {
      bundle.mesh = this.mesh;
      bundle.number = this.listed.push(bundle) - 1;
    }
    return bundle.number;
  }

  /** Ends this mesh, and returns the tags of its bundles in turn. */
  take(): Int32Array {
    const width = this.heads.length;
    const table = new Int32Array(this.listed.length * width);
    this.listed.forEach(({ tags }, number) => {
      for (let head = 0; head < width; head++) table[number * width + head] = tags[head];
    });
    this.listed = [];
    this.mesh++;
    if (this.known.size > CACHED_BUNDLES) this.known.clear();
    return table;
  }

  private find(candidate: Candidate | undefined): Bundle {
    const affixes = candidate === undefined ? 0 : affixesKey(candidate);
    let key = candidate === undefined ? 0 : tagsKey(candidate, affixes);
    for (let bundle; (bundle = this.known.get(key)) !== undefined; key++) if (bundle.affixes === affixes) return bundle;
    const values = candidate === undefined ? {} : tagsOf(candidate);
    const tags = this.heads.map(([name, rows]) => rows.get(values[name] ?? '') ?? 0);
    const bundle = { affixes, tags, mesh: -1, number: 0 };
    this.known.set(key, bundle);
    return bundle;
  }
}
