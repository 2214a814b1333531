import { LahjaError, writeRows, type Lexicon } from '@lahja/core';
import type { PackSource } from '../compile/compile';
import type { Corpus, CorpusWord, DictionaryEntry } from '../corpus';
import { toTables } from '../tables/files';
import { UNLABELLED, writeForms, type Form } from '../tables/forms';
import { INDUCED_COLUMNS } from '../tables/induced';
import { mergeDeclarations, type Declarations } from '../tables/inventory';
import { BaseLinks, type Link } from './base-links';
import { toBorrowedWord, type BorrowedWord } from './borrowed-classes';
import { findBorrowings } from './borrowings';
import { induceClasses } from './classes';
import { Extensions } from './extensions';
import { withHosts, type HostedWord } from './hosts';
import { learnHabits, writeLemmaSpelling, type LemmaPair } from './lemma-habits';
import { observationsOf, type Observation } from './observations';
import { segmentObservations } from './segmenter';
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

type Details = Pick<DictionaryEntry, 'root' | 'gloss'>;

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
  /** By the index of the form, where it has one. */
  private readonly hosted: (HostedWord | undefined)[];
  private readonly borrowed: (BorrowedWord | undefined)[];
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
    this.hosted = completion ? this.forms.map((form) => (form.listed ? undefined : withHosts(form))) : [];
    const borrowings = completion && base ? findBorrowings(this.forms, this.links, bases) : [];
    this.borrowed = borrowings.map((it) => it && toBorrowedWord(it));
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
    const fromLists = wordListForms(stemmed ? [] : this.entries, seen);
    const forms = [...seen, ...fromLists];
    const extensions = new Extensions(this.completion ? forms : []);
    if (!this.completion) for (const form of forms) form.listed = true;

    const own = this.hosted.flatMap((it, at) => (it && counted[at].count > 0 ? { ...it, form: counted[at] } : []));
    const { texts, classes } = induceClasses(
      [...own, ...fromLists.filter(({ listed }) => !listed).map(withHosts)],
      this.borrowed.flatMap((it, at) => (it && counted[at].count > 0 ? it : [])),
    );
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
