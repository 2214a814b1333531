import { readContainer } from '../container';
import { parseFeatures, type Features, type PartOfSpeech } from '../features';
import { hashText } from '../hash';
import { compileJoins } from '../joins';
import { foldLetters } from '../script';
import { AffixTable } from './affixes';
import { createLexeme, type Lexeme, type Stem } from './entries';
import {
  fromGroup,
  LEXEME_STRINGS,
  LEXICON_KIND,
  type LexiconArrays,
  type LexiconMeta,
  type StemColumns,
} from './layout';
import { StringList } from './strings';

/** A compiled lexicon, used in place. Lexemes and stems become objects when they are first asked for. */
export class Lexicon {
  /** The name of the pack, which its analyses report as their dialect. */
  readonly name: string;
  readonly meta: LexiconMeta;
  readonly prefixes: AffixTable;
  readonly suffixes: AffixTable;
  readonly stems: StemColumns;
  private readonly arrays: LexiconArrays;
  private readonly labels: StringList;
  private readonly lexemeStrings: StringList;
  private readonly forms: StringList;
  private readonly madeLexemes: (Lexeme | undefined)[];
  private readonly madeStems: (Stem | undefined)[];
  private readonly stemLabels = new Map<number, { tag: string; features: Features; hash: number }>();
  private lexemesByKey: Map<string, number[]> | undefined;

  constructor(name: string, bytes: Uint8Array) {
    const { meta, arrays } = readContainer<LexiconMeta, LexiconArrays>(
      bytes,
      LEXICON_KIND,
      `The lexicon of pack "${name}"`,
    );
    const joins = compileJoins(meta.joins);
    this.name = name;
    this.meta = meta;
    this.arrays = arrays;
    this.labels = new StringList(fromGroup('labels', arrays));
    this.lexemeStrings = new StringList(fromGroup('lexemes', arrays));
    this.forms = new StringList(fromGroup('forms', arrays));
    this.prefixes = new AffixTable(fromGroup('prefix', arrays), 'left', this.labels, joins);
    this.suffixes = new AffixTable(fromGroup('suffix', arrays), 'right', this.labels, joins);
    this.stems = fromGroup('stem', arrays);
    this.madeLexemes = new Array(arrays.lexemeKind.length);
    this.madeStems = new Array(this.stems.lexeme.length);
  }

  /** The number of lexemes, which `lexeme` numbers from zero. The guesser's shapes follow them. */
  get size(): number {
    return this.meta.firstGuess;
  }

  lexeme(index: number): Lexeme {
    return (this.madeLexemes[index] ??= this.makeLexeme(index));
  }

  stem(index: number): Stem {
    return (this.madeStems[index] ??= this.makeStem(index));
  }

  /** The index of a lexeme's first stem. Its stems run up to the next lexeme's first. */
  firstStem(lexeme: number): number {
    const owners = this.stems.lexeme;
    let low = 0;
    for (let high = owners.length; low < high;) {
      const middle = (low + high) >> 1;
      if (owners[middle] < lexeme) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The lexemes whose lemmas have these letters, vowels and hamza aside. */
  lexemesSpelled(lemma: string): readonly number[] {
    if (this.lexemesByKey === undefined) {
      this.lexemesByKey = new Map();
      for (let index = 0; index < this.size; index++) {
        const key = foldLetters(this.lexemeStrings.at(index * LEXEME_STRINGS));
        this.lexemesByKey.set(key, [...(this.lexemesByKey.get(key) ?? []), index]);
      }
    }
    return this.lexemesByKey.get(foldLetters(lemma)) ?? [];
  }

  /** This lexicon's number for each stem category of another, or -1 where it has no affixes for one. */
  categoriesOf(other: Lexicon): Int32Array {
    const numbers = new Map(this.meta.stemCategories.map((name, number) => [name, number]));
    return Int32Array.from(other.meta.stemCategories, (name) => numbers.get(name) ?? -1);
  }

  prefixFitsStem(prefix: number, stemCategory: number): boolean {
    const row = this.prefixes.columns.category[prefix];
    return this.arrays.prefixStem[row * this.meta.stemCategories.length + stemCategory] === 1;
  }

  suffixFitsStem(suffix: number, stemCategory: number): boolean {
    const row = this.suffixes.columns.category[suffix];
    return this.arrays.suffixStem[row * this.meta.stemCategories.length + stemCategory] === 1;
  }

  prefixFitsSuffix(prefix: number, suffix: number): boolean {
    const row = this.prefixes.columns.category[prefix];
    return this.arrays.prefixSuffix[row * this.meta.suffixCategories + this.suffixes.columns.category[suffix]] === 1;
  }

  private makeLexeme(index: number): Lexeme {
    const kind = this.arrays.lexemeKind[index];
    const text = (column: number): string => this.lexemeStrings.at(index * LEXEME_STRINGS + column);
    const pos = this.meta.partsOfSpeech[kind >> 1] as PartOfSpeech;
    return createLexeme(text(0), pos, text(1), text(2), text(3), (kind & 1) === 1);
  }

  private makeStem(index: number): Stem {
    const id = this.stems.label[index];
    let label = this.stemLabels.get(id);
    if (label === undefined) {
      const text = this.labels.at(id);
      const [tag, features] = text.split('\t');
      this.stemLabels.set(id, (label = { tag, features: parseFeatures(features), hash: hashText(text) }));
    }
    const { tag, features, hash } = label;
    return { form: this.forms.at(index), tag, lexeme: this.lexeme(this.stems.lexeme[index]), features, hash };
  }
}
