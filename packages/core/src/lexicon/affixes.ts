import { parseFeatures } from '../features';
import { hashText } from '../hash';
import { joinsBeside, type Join } from '../joins';
import type { Affix } from './entries';
import type { AffixColumns } from './layout';
import type { StringList } from './strings';
import { STEM_ENDING, type Morph } from './tables';

/** What a stem with no prefix meets, so that join rules can speak of the start of a word. */
export const WORD_START: Morph = { form: '', tag: 'START' };

/** A lexicon's prefixes or its suffixes. Each becomes an object when it is first asked for. */
export class AffixTable {
  readonly columns: AffixColumns;
  private readonly side: keyof Join;
  private readonly labels: StringList;
  private readonly joins: readonly Join[];
  private readonly made: (Affix | undefined)[];
  private readonly joinsByMorph = new Map<string, Join[]>();

  private readonly withStems: Uint8Array;
  private readonly stemCategories: number;

  constructor(
    columns: AffixColumns,
    side: keyof Join,
    labels: StringList,
    joins: readonly Join[],
    compatibility: { withStems: Uint8Array; stemCategories: number },
  ) {
    this.withStems = compatibility.withStems;
    this.stemCategories = compatibility.stemCategories;
    this.columns = columns;
    this.side = side;
    this.labels = labels;
    this.joins = joins;
    this.made = new Array(this.size);
  }

  get size(): number {
    return this.columns.category.length;
  }

  at(index: number): Affix {
    return (this.made[index] ??= this.make(index));
  }

  fitsStem(index: number, stemCategory: number): boolean {
    return this.withStems[this.columns.category[index] * this.stemCategories + stemCategory] === 1;
  }

  private make(index: number): Affix {
    const { morphs: ids, firstMorph, features } = this.columns;
    const cells = Array.from(ids.subarray(firstMorph[index], firstMorph[index + 1]), (id) =>
      this.labels.at(id).split('\t'),
    );
    const morphs = cells.map(([, form, tag]) => ({ form, tag }));
    const keys = cells.map(([key]) => key);
    const featureText = this.labels.at(features[index]);
    return {
      morphs,
      keys,
      features: parseFeatures(featureText),
      joins: this.joinsAt(this.side === 'left' ? (morphs.at(-1) ?? WORD_START) : morphs[0]),
      hash: hashText(featureText),
      keyHash: hashText(keys.join('')),
    };
  }

  private joinsAt(edge: Morph | undefined): Join[] {
    if (edge === undefined || edge.tag === STEM_ENDING) return [];
    const name = `${edge.form}\t${edge.tag}`;
    let joins = this.joinsByMorph.get(name);
    if (joins === undefined) this.joinsByMorph.set(name, (joins = joinsBeside(this.joins, this.side, edge)));
    return joins;
  }
}
