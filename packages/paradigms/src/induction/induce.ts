import { LahjaError, writeRows, type Lexicon } from '@lahja/core';
import type { PackSource, TableKind } from '../compile/compile';
import { cellOf, gatherLexemes } from '../completion/cells';
import { completeClass, mergeClasses } from '../completion/complete';
import { Neighbours } from '../completion/neighbours';
import { templateOf } from '../completion/template';
import type { Corpus, CorpusWord, DictionaryEntry } from '../corpus';
import { cliticOn, SIDES, UNLABELLED, writeForms, type Form } from '../tables/forms';
import { INDUCED_COLUMNS } from '../tables/induced';
import { mergeDeclarations, type Declarations } from '../tables/inventory';
import { BaseLinks, type Borrowing, type Link } from './base-links';
import { addBorrowedClasses, toBorrowedWord } from './borrowed';
import { ClassTable } from './class-table';
import { CliticInventory, writeClitics } from './clitics';
import { Extensions, isTypedPlainly } from './extensions';
import { Attachment, hostsOf, type Hosts } from './hosts';
import { learnHabits, writeLemmaSpelling, type LemmaPair } from './lemma-habits';
import { observationsOf, type Observation } from './observations';
import { segmentObservations } from './segmenter';
import { commonShapes, isReversible } from './shapes';
import { wordListForms, writeEquivalents, writeWordList } from './word-list';

export interface InductionOptions {
  /** The lexicons to layer on, nearest first. */
  bases?: readonly Lexicon[];
  /** With false, the pack knows only the words that the corpus has: the paper's look-up baseline. */
  completion?: boolean;
}

/** The tables that a corpus gives, with the words that they came from. */
export interface InducedSource extends PackSource {
  forms: Form[];
}

/** The file in which a built pack keeps each kind of table. */
const FILES = {
  members: 'lexemes.tsv',
  inflections: 'classes.tsv',
  clitics: 'clitics.tsv',
  forms: 'forms.tsv',
  shapes: 'guesses.tsv',
  variants: 'variants.tsv',
  spellings: 'spellings.tsv',
  lemmas: 'base-lemmas.tsv',
  habits: 'lemma-habits.tsv',
  lexemes: 'dictionary.tsv',
  equivalents: 'equivalents.tsv',
} satisfies Partial<Record<TableKind, string>>;

type Details = Pick<DictionaryEntry, 'root' | 'gloss'>;

type Texts = Partial<Record<keyof typeof FILES, string>>;

/** Names each table's text by its file. */
export function toTables(texts: Texts): PackSource['tables'] {
  return Object.fromEntries(
    Object.entries(texts).map(([kind, text]) => [kind, [{ name: FILES[kind as keyof Texts], text }]]),
  );
}

export function withHosts(form: Form): { form: Form; hosts: Hosts } {
  return { form, hosts: hostsOf(form.pos, templateOf(form.lemma), cellOf(form)) };
}

/**
 * Learns a dialect's tables from annotated corpora and word lists, by the method of Eskander, Habash, Rambow and
 * Pasha (2016). Words are aligned once, so that tables for any part of the corpus come cheaply.
 *
 * @example
 * const source = new Induction([corpus], { bases: [egy, msa] }).source();
 * const bytes = writeLexicon(compileLexicon(source, [egy, msa]));
 */
export class Induction {
  private readonly bases: readonly Lexicon[];
  private readonly completion: boolean;
  private readonly declares: Declarations;
  private readonly entries: DictionaryEntry[];
  private readonly observations: Observation[];
  private readonly forms: Form[];
  private readonly links: Link[];
  private readonly borrowings: (Borrowing | undefined)[];
  private readonly habits: Record<string, string>;
  private readonly lemmas = new Map<CorpusWord, string>();
  private readonly details = new Map<string, Details>();
  private readonly equivalents: string | undefined;

  constructor(corpora: readonly Corpus[], { bases = [], completion = true }: InductionOptions = {}) {
    const base = bases.length > 0 ? new BaseLinks(bases) : undefined;
    this.bases = bases;
    this.completion = completion;
    this.declares = mergeDeclarations(corpora.map(({ declares }) => declares));
    this.entries = corpora.flatMap(({ entries }) => entries);
    this.observations = observationsOf(corpora, (word) => base?.lemmaOf(word));
    if (this.observations.length + this.entries.length === 0) {
      const names = corpora.map(({ name }) => name).join(', ');
      throw new LahjaError(
        'bad-data',
        `${names}: expected Arabic words with a lemma or another label, but found none.`,
      );
    }
    this.links = base?.link(this.observations) ?? [];
    this.forms = segmentObservations(
      this.observations,
      this.links.map(({ lexemes }) => lexemes[0]?.pos),
    );
    this.borrowings = (completion ? base?.borrowings(this.forms, this.links) : undefined) ?? [];
    this.habits = learnHabits(this.lemmaPairs(this.forms));
    for (const { lemma, tokens } of this.observations) for (const token of tokens) this.lemmas.set(token, lemma);
    const described = this.observations.flatMap(({ tokens }, at) => {
      const { lemma, pos } = this.forms[at];
      return tokens
        .filter((it) => it.root ?? it.gloss ?? it.msa)
        .map(({ root, gloss, msa }) => ({ lemma, pos, root, gloss, msa }));
    });
    this.equivalents = writeEquivalents([...this.entries, ...described]);
    for (const word of [...this.entries, ...described]) this.describe(word, word);
    this.links.forEach(({ lexemes: [first] }, at) => first && this.describe(this.forms[at], first));
  }

  /** The lemma that a word of the corpus has in the pack, which is its own if it has one. */
  lemmaOf(word: CorpusWord): string | undefined {
    return this.lemmas.get(word);
  }

  /** The pack's tables, from all the corpus's words but those held out. */
  source(heldOut: ReadonlySet<CorpusWord> = new Set()): InducedSource {
    const counted = this.forms.map((form, at) => ({
      ...form,
      count: this.observations[at].tokens.filter((token) => !heldOut.has(token)).length,
    }));
    const seen = counted.filter(({ count }) => count > 0);
    const stemmed = this.bases.some(({ meta }) => meta.stemming !== undefined);
    const forms = [...seen, ...wordListForms(stemmed ? [] : this.entries, seen)];
    const extensions = new Extensions(this.completion ? forms : []);
    const borrowed = this.borrowings.flatMap((it, at) => (it !== undefined && counted[at].count > 0 ? [it] : []));
    if (!this.completion) for (const form of forms) form.listed = true;

    const { texts, classes } = complete(forms, borrowed);
    const members = new Map(forms.map(({ lemma, pos }) => [`${pos} ${lemma}`, { lemma, pos }]));
    const rows = [...members].map(([id, { lemma, pos }]) => {
      const { root = '', gloss = '' } = this.details.get(id) ?? {};
      return [lemma, pos, classes.get(id) ?? '', root, extensions.typedStems(lemma, pos), gloss];
    });
    const tables = toTables({
      members: writeRows('The lexemes, each with its class in classes.tsv.', INDUCED_COLUMNS.members, rows),
      ...texts,
      forms: writeForms(forms),
      variants: extensions.writeVariants(),
      spellings: extensions.writeSpellings(this.completion ? (this.bases[0]?.meta.spellings ?? []) : []),
      ...(this.bases.length > 0 && writeLemmaSpelling(this.lemmaPairs(counted), this.habits)),
      ...(stemmed && this.entries.length > 0 && { lexemes: writeWordList(this.entries) }),
      ...(this.equivalents !== undefined && { equivalents: this.equivalents }),
    });
    const defers = this.bases.length > 0 && forms.filter(({ slot }) => slot === UNLABELLED).length * 2 > forms.length;
    return { tables, declares: this.declares, defers, forms };
  }

  /** Gives a lexeme the root and the gloss that it still lacks. */
  private describe({ lemma, pos }: Pick<Form, 'lemma' | 'pos'>, { root, gloss }: Details): void {
    const known = this.details.get(`${pos} ${lemma}`);
    this.details.set(`${pos} ${lemma}`, { root: known?.root || root, gloss: known?.gloss || gloss });
  }

  private lemmaPairs(forms: readonly Form[]): LemmaPair[] {
    return this.links.flatMap(({ lexemes }, at) => {
      const { lemma, count } = forms[at];
      return count > 0 ? lexemes.map((base) => ({ base, lemma, count })) : [];
    });
  }
}

/** Finds the clitics and completes the classes. It marks as listed each word that they would not give. */
function complete(
  forms: readonly Form[],
  borrowings: readonly Borrowing[],
): { texts: Texts; classes: Map<string, string> } {
  const own = forms.filter(({ listed }) => !listed).map(withHosts);
  const borrowed = borrowings.map(toBorrowedWord);
  const inventories = SIDES.map((side, at) => {
    const uses = [...own, ...borrowed].flatMap(({ form, hosts }) => {
      const clitic = cliticOn(form, side);
      const flanked = cliticOn(form, SIDES[1 - at]).form !== '';
      return clitic.form === '' ? [] : { ...clitic, host: hosts[side], lemma: form.lemma, flanked };
    });
    return new CliticInventory(side, uses);
  });
  const regular = own.filter(({ form, hosts }) => {
    const attaches = SIDES.every((side, at) => {
      const clitic = cliticOn(form, side);
      return clitic.form === '' || inventories[at].allows(hosts[side], clitic.form, clitic.features);
    });
    form.listed = !attaches || !isTypedPlainly(form);
    return attaches;
  });

  // A word whose clitics are too rare to keep still shows its stem.
  const lexemes = gatherLexemes(own.map(({ form }) => form)).sort((a, b) => b.count - a.count);
  const neighbours = new Neighbours(lexemes);
  const merged = mergeClasses(lexemes);
  const table = new ClassTable(new Attachment([...regular, ...borrowed]));
  const classes = new Map(
    lexemes.map((it) => [`${it.pos} ${it.lemma}`, table.add(it, completeClass(it, neighbours, merged.get(it)))]),
  );
  const shapes = (lexemes.length > 0 ? commonShapes(lexemes) : []).flatMap((shape) => {
    const cells = completeClass(shape, neighbours).filter(
      ({ stem, cost }) => cost === 0 && isReversible(stem, shape.lemma),
    );
    const name = table.add(shape, cells);
    return name === '' ? [] : [[shape.lemma, shape.pos, name]];
  });
  addBorrowedClasses(table, borrowed);
  const about = 'Shapes for words that the lexicon lacks: ف stands for any consonant and ـ for any stretch.';
  return {
    texts: {
      inflections: table.write(),
      clitics: writeClitics(inventories),
      shapes: writeRows(about, INDUCED_COLUMNS.shapes, shapes),
    },
    classes,
  };
}
