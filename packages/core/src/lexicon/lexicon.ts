import { readContainer } from '../container';
import { parseFeatures, type Features, type PartOfSpeech } from '../features';
import { hashText } from '../hash';
import { IntMap } from '../int-map';
import { compileJoins, type Join } from '../joins';
import { foldLetters } from '../script';
import { AffixTable } from './affixes';
import { createLexeme, type Lexeme, type Stem } from './entries';
import {
  fromGroup,
  LEXEME_STRINGS,
  LEXICON_KIND,
  LEXICON_LAYOUT,
  type LexiconArrays,
  type LexiconMeta,
  type StemColumns,
} from './layout';
import { respellLemma, type LemmaSpelling } from './lemma-spelling';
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
  private readonly agreement: Uint8Array;
  private readonly suffixCategories: number;
  private readonly labels: StringList;
  private readonly lexemeStrings: StringList;
  private readonly forms: StringList;
  private readonly madeLexemes: (Lexeme | undefined)[];
  private readonly madeStems: (Stem | undefined)[];
  private readonly stemLabels = new Map<number, { tag: string; features: Features; hash: number }>();
  private readonly spellings: readonly LemmaSpelling[] = [];
  private readonly categories = new WeakMap<LexiconMeta, Int32Array>();
  /** Chains of the lexemes whose letters have one hash. Each link is an index plus one. */
  private spelledAlike: { first: IntMap; next: Int32Array } | undefined;

  constructor(name: string, bytes: Uint8Array) {
    const { meta, arrays } = readContainer<LexiconMeta, LexiconArrays>(
      bytes,
      LEXICON_KIND,
      `The lexicon of pack "${name}"`,
      LEXICON_LAYOUT,
    );
    let compiled: Join[] | undefined;
    const joins = (): Join[] => (compiled ??= compileJoins(meta.joins));
    this.name = name;
    this.meta = meta;
    this.arrays = arrays;
    this.agreement = arrays.prefixSuffix;
    this.suffixCategories = meta.suffixCategories;
    this.labels = new StringList(fromGroup('labels', arrays));
    this.lexemeStrings = new StringList(fromGroup('lexemes', arrays));
    this.forms = new StringList(fromGroup('forms', arrays));
    const affixes = (name: 'prefix' | 'suffix', side: 'left' | 'right'): AffixTable =>
      new AffixTable(fromGroup(name, arrays), side, this.labels, joins, {
        withStems: arrays[`${name}Stem`],
        stemCategories: meta.stemCategories.length,
      });
    this.prefixes = affixes('prefix', 'left');
    this.suffixes = affixes('suffix', 'right');
    this.stems = fromGroup('stem', arrays);
    this.madeLexemes = new Array(arrays.lexemeKind.length);
    this.madeStems = new Array(this.stems.lexeme.length);
  }

  /** The number of lexemes, which `lexeme` numbers from zero. The guesser's shapes follow them. */
  get size(): number {
    return this.meta.firstGuess;
  }

  /** The same lexicon with its lemmas as a pack above it spells them. Their hashes stay, and so do their weights. */
  respelled(spelling: LemmaSpelling): Lexicon {
    const own = {
      spellings: [...this.spellings, spelling],
      madeLexemes: new Array(this.madeLexemes.length),
      madeStems: new Array(this.madeStems.length),
    };
    return Object.assign(Object.create(Lexicon.prototype) as Lexicon, this, own);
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
  lexemesSpelled(lemma: string): number[] {
    const keyOf = (index: number): string => foldLetters(this.lexemeStrings.at(index * LEXEME_STRINGS));
    if (this.spelledAlike === undefined) {
      const { first, next } = (this.spelledAlike = { first: new IntMap(this.size), next: new Int32Array(this.size) });
      for (let index = this.size - 1; index >= 0; index--) {
        const hash = hashText(keyOf(index));
        next[index] = first.get(hash);
        first.set(hash, index + 1);
      }
    }
    const { first, next } = this.spelledAlike;
    const key = foldLetters(lemma);
    const found: number[] = [];
    for (let at = first.get(hashText(key)); at > 0; at = next[at - 1]) if (keyOf(at - 1) === key) found.push(at - 1);
    return found;
  }

  /** This lexicon's number for each stem category of another, or -1 where it has no affixes for one. */
  categoriesOf({ meta }: Lexicon): Int32Array {
    if (!this.categories.has(meta)) {
      const numbers = new Map(this.meta.stemCategories.map((name, number) => [name, number]));
      this.categories.set(
        meta,
        Int32Array.from(meta.stemCategories, (name) => numbers.get(name) ?? -1),
      );
    }
    return this.categories.get(meta)!;
  }

  prefixFitsSuffix(prefix: number, suffix: number): boolean {
    return this.affixesAgree(this.prefixes.columns.category[prefix], this.suffixes.columns.category[suffix]);
  }

  affixesAgree(prefixCategory: number, suffixCategory: number): boolean {
    return this.agreement[prefixCategory * this.suffixCategories + suffixCategory] === 1;
  }

  private makeLexeme(index: number): Lexeme {
    const kind = this.arrays.lexemeKind[index];
    const text = (column: number): string => this.lexemeStrings.at(index * LEXEME_STRINGS + column);
    const pos = this.meta.partsOfSpeech[kind >> 1] as PartOfSpeech;
    const lexeme = createLexeme(text(0), pos, text(1), text(2), text(3), (kind & 1) === 1);
    if (this.spellings.length === 0 || index >= this.size) return lexeme;
    const lemma = this.spellings.reduce((it, spelling) => respellLemma(spelling, it, pos), lexeme.lemma);
    return { ...lexeme, lemma, key: foldLetters(lemma) };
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

/**
 * Layers a pack's lexicon and its bases', nearest first, so that each pack's lemma spellings win over those below it.
 * `layered` are further bases that are layered already.
 */
export function layerLexicons(lexicons: readonly Lexicon[], layered: readonly Lexicon[] = []): Lexicon[] {
  return lexicons.reduceRight<Lexicon[]>(
    (bases, lexicon) => {
      const lemmas = lexicon.meta.layering?.lemmas;
      return [lexicon, ...bases.map((base) => (lemmas === undefined ? base : base.respelled(lemmas)))];
    },
    [...layered],
  );
}

/** Whether a lexicon's readings give way to those of its bases. */
export function defers({ meta }: Lexicon): boolean {
  return meta.layering?.defers === true;
}
