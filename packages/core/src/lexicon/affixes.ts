import { parseFeatures, type Features } from '../features';
import { hashText } from '../hash';
import { joinsBeside, type Join } from '../joins';
import type { Affix } from './entries';
import type { AffixColumns } from './layout';
import type { StringList } from './strings';
import { STEM_ENDING, type Morph } from './tables';

/** What a stem with no prefix meets, so that join rules can speak of the start of a word. */
export const WORD_START: Morph = { form: '', tag: 'START' };

const NO_JOINS: readonly Join[] = [];

/** A morph that affixes share, with the letters by which it is found and the rules that can apply between it and a stem. */
interface KeyedMorph {
  key: string;
  morph: Morph;
  joins?: readonly Join[];
}

/** A lexicon's prefixes or its suffixes. Each becomes an object when it is first asked for. */
export class AffixTable {
  readonly columns: AffixColumns;
  private readonly side: keyof Join;
  private readonly labels: StringList;
  private readonly joins: () => readonly Join[];
  private readonly made: (Affix | undefined)[];
  private readonly morphs = new Map<number, KeyedMorph>();
  private readonly features = new Map<number, Pick<Affix, 'features' | 'hash'>>();
  private readonly start: KeyedMorph = { key: '', morph: WORD_START };

  private readonly withStems: Uint8Array;
  private readonly bitsByCategory: Record<number, Int32Array> = {};
  private readonly stemCategories: number;

  constructor(
    columns: AffixColumns,
    side: keyof Join,
    labels: StringList,
    joins: () => readonly Join[],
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

  /** An affix's features, without making the affix. Many share one object. */
  featuresOf(index: number): Features {
    return this.featuresAt(this.columns.features[index]).features;
  }

  fitsStem(index: number, stemCategory: number): boolean {
    return this.withStems[this.columns.category[index] * this.stemCategories + stemCategory] === 1;
  }

  /** A bit for each category of stem that an affix fits. */
  stemBits(index: number): Int32Array {
    const category = this.columns.category[index];
    if (this.bitsByCategory[category] === undefined) {
      const bits = (this.bitsByCategory[category] = new Int32Array((this.stemCategories >> 5) + 1));
      for (let stem = 0; stem < this.stemCategories; stem++)
        if (this.fitsStem(index, stem)) bits[stem >> 5] |= 1 << stem;
    }
    return this.bitsByCategory[category];
  }

  private make(index: number): Affix {
    const { morphs: ids, firstMorph, features } = this.columns;
    const own = [...ids.subarray(firstMorph[index], firstMorph[index + 1])].map((id) => this.morphAt(id));
    const keys = own.map(({ key }) => key);
    const edge = own.at(this.side === 'left' ? -1 : 0) ?? (this.side === 'left' ? this.start : undefined);
    const { features: parsed, hash } = this.featuresAt(features[index]);
    return {
      morphs: own.map(({ morph }) => morph),
      keys,
      features: parsed,
      joins: edge === undefined || edge.morph.tag === STEM_ENDING ? NO_JOINS : this.joinsBeside(edge),
      hash,
      keyHash: hashText(keys.join('')),
      spelled: undefined,
    };
  }

  private morphAt(id: number): KeyedMorph {
    if (!this.morphs.has(id)) {
      const [key, form, tag] = this.labels.at(id).split('\t');
      this.morphs.set(id, { key, morph: { form, tag } });
    }
    return this.morphs.get(id)!;
  }

  private featuresAt(id: number): Pick<Affix, 'features' | 'hash'> {
    if (!this.features.has(id)) {
      const text = this.labels.at(id);
      this.features.set(id, { features: parseFeatures(text), hash: hashText(text) });
    }
    return this.features.get(id)!;
  }

  private joinsBeside(edge: KeyedMorph): readonly Join[] {
    return (edge.joins ??= joinsBeside(this.joins(), this.side, edge.morph));
  }
}
