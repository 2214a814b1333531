import {
  LahjaError,
  readSection,
  withBases,
  type LanguageModel,
  type LoadedPacks,
  type Reading,
  type ReadToken,
  type TableFile,
  type TranslateOptions,
} from '@lahja/core';
import { openModel, type DecodeOptions, type Lattice } from '@lahja/lm';
import { Notes } from './notes';
import { partsOf, positionOf, type Position } from './positions';
import { Selector } from './selection';
import { Speller } from './speller';
import { Standard } from './standard';
import { Stretches, type Arc, type Offer } from './stretches';
import { readTransferSection } from './tables/section';
import { readTables, type Tables } from './tables/tables';
import { Transfer } from './transfer';
import { weave } from './weave';

const SECTION = 'transfer';

/** Builds the lattice of a text's translations. */
export class Lattices {
  readonly search: DecodeOptions;
  private readonly weights: Notes;
  private readonly speller: Speller;
  private readonly phraseKeys: ReadonlySet<string>;
  private readonly transfers = new Map<string, Transfer>();

  private constructor(
    private readonly packs: LoadedPacks,
    private readonly dialects: readonly string[],
    private readonly tables: ReadonlyMap<string, Tables>,
    private readonly user: Tables,
    readonly standard: Standard,
    readonly model: LanguageModel,
  ) {
    this.weights = new Notes(new Map([...tables.values(), user].flatMap(({ weights }) => [...weights])));
    this.phraseKeys = new Set([...tables.values(), user].flatMap(({ phrases }) => phrases.keys()));
    this.speller = new Speller(standard);
    const of = (feature: string): number => this.weights.of(feature);
    this.search = { modelWeight: of('model'), wordBonus: of('word'), unknownPenalty: -of('unknown') };
  }

  /** `dialects` are those that the text may be in. The target is the pack with transfer tables and no base. */
  static async load(
    packs: LoadedPacks,
    dialects: readonly string[],
    own: { model?: LanguageModel; tables?: readonly TableFile[] } = {},
  ): Promise<Lattices> {
    const having = packs.packs.filter(({ sections }) => SECTION in sections);
    const target = having.find(({ manifest }) => manifest.bases.length === 0);
    const model = own.model ?? (await packs.section('language-model', openModel));
    if (target === undefined || model === undefined) {
      throw new LahjaError(
        'bad-pack',
        'Expected the Standard Arabic pack and a language model, to translate. Add @lahja/pack-msa and @lahja/models to the packs.',
      );
    }
    const tables = new Map<string, Tables>();
    for (const pack of having) {
      const { name } = pack.manifest;
      if (tables.has(name)) continue;
      tables.set(
        name,
        readTables(readTransferSection(await readSection(pack, SECTION), `The ${SECTION} of pack "${name}"`)),
      );
    }
    const standard = new Standard(await packs.lexicons(target.manifest.name), model);
    const lattices = new Lattices(packs, dialects, tables, readTables(own.tables ?? []), standard, model);
    // A mistake in the user's rules shows now, and not at some later sentence.
    lattices.transferFor(dialects[0]);
    return lattices;
  }

  /** `marks` are the offsets at which words marked for translation end. */
  build(reading: Reading, options: TranslateOptions = {}, marks: ReadonlySet<number> = new Set()): Lattice<Arc> {
    const selector = new Selector(options, marks, this.standard);
    const { standard, weights } = this;
    const offers: Offer[] = [];
    let length = 0;
    for (const { first, last, dialect } of reading.sentences) {
      const transfer = this.transferFor(dialect);
      const positions = this.positionsOf(reading.tokens.slice(first, last), dialect, selector, transfer);
      const stretches = new Stretches(positions, length, standard, weights);
      if (positions.some((it) => it.selected)) stretches.addItems(transfer.itemsOf(positions), this.speller);
      stretches.appendTo(offers);
      length += positions.length;
    }
    return weave(offers, length, standard, weights);
  }

  /** Words that were typed together come apart, unless a phrase table or Standard Arabic has the whole. */
  private positionsOf(tokens: ReadToken[], dialect: string, selector: Selector, transfer: Transfer): Position[] {
    const dialectal = this.isDialectal(tokens, dialect, selector, transfer);
    const positions: Position[] = [];
    for (const read of tokens) {
      const whole = positionOf(read, selector.selects(read, dialectal, transfer));
      const parts = whole.selected ? partsOf(read) : undefined;
      if (parts === undefined || transfer.surface.lists(whole.key) || this.standard.has(whole.letters)) {
        positions.push(whole);
      } else positions.push(...parts);
    }
    return positions;
  }

  private isDialectal(tokens: ReadToken[], dialect: string, selector: Selector, transfer: Transfer): boolean {
    if (dialect !== this.standard.name) return true;
    return tokens.some((read) => selector.isTelling(read, transfer));
  }

  private transferFor(dialect: string): Transfer {
    let transfer = this.transfers.get(dialect);
    if (transfer === undefined) {
      const names = new Set([
        ...withBases(dialect, this.packs.packs).map((it) => it.manifest.name),
        this.standard.name,
      ]);
      const own = [...names].flatMap((name) => this.tables.get(name) ?? []);
      const others = [...this.tables.values()].filter((tables) => !own.includes(tables));
      this.transfers.set(
        dialect,
        (transfer = new Transfer(this.user, own, others, this.phraseKeys, this.standard, this.weights)),
      );
    }
    return transfer;
  }
}
