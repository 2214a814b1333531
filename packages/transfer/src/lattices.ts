import {
  foldLetters,
  LahjaError,
  readSection,
  withBases,
  type LanguageModel,
  type LoadedPacks,
  type Reading,
  type ReadToken,
  type Span,
  type TranslateOptions,
} from '@lahja/core';
import { modelWord, openModel, type DecodeOptions, type Lattice } from '@lahja/lm';
import type { TableFile } from '@lahja/paradigms';
import { weave } from './weave';
import { partsOf, positionOf, type Position } from './positions';
import { Selector } from './selection';
import { NOMINALS, Speller } from './speller';
import { Standard } from './standard';
import { readTransferSection } from './tables/section';
import { readTables, type Tables } from './tables/tables';
import { Transfer } from './transfer';
import { total, Weights, type Note } from './weights';

/** What an edge of a lattice translates, and the reasons for its weight. */
export interface Arc extends Span {
  notes: readonly Note[];
  /** Whether the edge is the input as it was typed. */
  kept: boolean;
}

/** A spelled translation of the positions from one up to another. */
export interface Option {
  from: number;
  to: number;
  words: readonly string[];
  scoredAs: readonly string[];
  weight: number;
  arc: Arc;
}

const SECTION = 'transfer';
/** The most translations of one stretch, and how far below the best one they may weigh. */
const MOST_OPTIONS = 8;
const MARGIN = 4;

/** Builds the lattice of a text's translations. */
export class Lattices {
  readonly search: DecodeOptions;
  private readonly weights: Weights;
  private readonly speller: Speller;
  private readonly transfers = new Map<string, Transfer>();

  private constructor(
    private readonly packs: LoadedPacks,
    private readonly dialects: readonly string[],
    private readonly tables: ReadonlyMap<string, Tables>,
    private readonly user: Tables,
    readonly standard: Standard,
    readonly model: LanguageModel,
  ) {
    this.weights = new Weights(new Map([...tables.values(), user].flatMap(({ weights }) => [...weights])));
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
    const all: Option[] = [];
    let length = 0;
    for (const sentence of reading.sentences) {
      const tokens = reading.tokens.slice(sentence.first, sentence.last);
      const transfer = this.transferFor(sentence.dialect);
      const dialectal = this.isDialectal(tokens, sentence.dialect, selector, transfer);
      const positions = tokens.flatMap((read) => {
        const position = positionOf(read, selector.selects(read, dialectal, transfer));
        return (
          (position.selected &&
            !transfer.surface.lists(position.key) &&
            !this.standard.has(position.letters) &&
            partsOf(read)) ||
          position
        );
      });
      for (const option of this.optionsOf(positions, transfer)) {
        option.from += length;
        option.to += length;
        all.push(option);
      }
      length += positions.length;
    }
    return weave(all, length, this.standard, this.weights);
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
      this.transfers.set(dialect, (transfer = new Transfer(this.user, own, others, this.standard, this.weights)));
    }
    return transfer;
  }

  /** Each stretch's best translations. Every position can also stay as it was typed. */
  private optionsOf(positions: readonly Position[], transfer: Transfer): Option[] {
    const { weights } = this;
    const stretches = new Map<number, Option[]>();
    const stretchOf = (from: number, to: number): number => from * (positions.length + 1) + to;
    const offer = (from: number, to: number, words: readonly string[], notes: readonly Note[]): void => {
      const first = positions[from];
      const kept = to === from + 1 && words.length === 1 && (words[0] === first.letters || words[0] === first.text);
      const stretch = stretchOf(from, to);
      let options = stretches.get(stretch);
      if (options === undefined) stretches.set(stretch, (options = []));
      const scoredAs = kept ? [first.kind === 'word' ? first.letters : modelWord(first)] : words;
      const arc = { start: first.start, end: positions[to - 1].end, notes, kept };
      const option = { from, to, words: kept ? [first.text] : words, scoredAs, weight: total(notes), arc };
      const same = options.findIndex(
        (it) => it.scoredAs.length === scoredAs.length && it.scoredAs.every((word, at) => word === scoredAs[at]),
      );
      if (same < 0) options.push(option);
      else if (option.weight > options[same].weight) options[same] = option;
    };

    positions.forEach((position, at) => offer(at, at + 1, [position.text], this.notesForKeeping(position)));
    const items = positions.some((it) => it.selected) ? transfer.itemsOf(positions) : [];
    // Spelling is the costly step, so the best items go first, and those far behind them are never spelled.
    const best = new Map<number, number>();
    for (const item of items.sort((a, b) => b.weight - a.weight)) {
      const { from, to, notes, weight } = item;
      if (weight < (best.get(stretchOf(from, to)) ?? -Infinity) - MARGIN) continue;
      this.speller.spell(item).forEach((words, rank) => {
        const more = rank > 0 ? [weights.note('other-form')] : [];
        if (words.length === 0) more.push(weights.note('dropped'));
        else if (to === from + 1 && words.length === 1) {
          if (words[0] === positions[from].letters)
            more.push(weights.note('unchanged'), ...this.notesForWord(positions[from]));
          else if (foldLetters(words[0]) === positions[from].key) more.push(weights.note('respelled'));
        }
        if (!best.has(stretchOf(from, to))) best.set(stretchOf(from, to), weight);
        offer(from, to, words, more.length > 0 ? [...notes, ...more] : notes);
      });
    }
    return [...stretches.values()].flatMap((options) => {
      if (options.length === 1) return options;
      options.sort((a, b) => b.weight - a.weight);
      return options.filter((it, at) => it.arc.kept || (at < MOST_OPTIONS && it.weight > options[0].weight - MARGIN));
    });
  }

  /** A function word has a weight of its own for staying, since some are far likelier than others to mean what they do in MSA. */
  private notesForWord({ letters, readings }: Position): Note[] {
    const pos = readings[0]?.candidate.stem.lexeme.pos ?? 'noun';
    return pos === 'verb' || NOMINALS.has(pos) ? [] : [this.weights.note(`keep ${letters}`)];
  }

  private notesForKeeping(position: Position): Note[] {
    return position.selected
      ? [this.weights.note(`keep-${this.kindOf(position)}`), ...this.notesForWord(position)]
      : [];
  }

  /** A homograph is a standard word only by chance, as مش "not" is مَشَّ "he sucked". */
  private kindOf({ letters, readings }: Position): string {
    const best = readings[0]?.candidate;
    if (best === undefined || best.source === 'guess' || best.stem.lexeme.pos === 'noun_prop') return 'name';
    if (!this.standard.has(letters)) return 'dialect';
    const { lemma, pos } = best.stem.lexeme;
    const alike = (other: string): boolean =>
      other === pos || (other !== 'verb' && pos !== 'verb' && !NOMINALS.has(other) === !NOMINALS.has(pos));
    return this.standard.lexemes(lemma).some((it) => alike(it.pos)) ? 'standard' : 'homograph';
  }
}
