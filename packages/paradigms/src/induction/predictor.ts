import { foldLetters, stripMarks, writeRows, type LexiconTables } from '@lahja/core';
import { compileLexicon, type PackSource } from '../compile/compile';
import { gatherLexemes, type SeenLexeme } from '../completion/cells';
import { completeClass } from '../completion/complete';
import { Neighbours } from '../completion/neighbours';
import { hasTemplate } from '../completion/template';
import type { DictionaryEntry } from '../corpus';
import { toTables } from '../tables/files';
import { readForms, writeForms, type Form } from '../tables/forms';
import { INDUCED_COLUMNS } from '../tables/induced';
import { Inventory } from '../tables/inventory';
import { ClassTable } from './class-table';
import { Attachment, withHosts } from './hosts';
import { PosGuesser } from './parts-of-speech';
import { wordListForms } from './word-list';

/**
 * Predicts the classes of lemmas that a built pack lacks, from the words that it was built from.
 *
 * @example
 * const lexicon = new Lexicon('mine', writeLexicon(new Predictor(source).lexiconOf('فَرْمَت', 'verb')));
 */
export class Predictor {
  private readonly source: PackSource;
  private readonly forms: Form[];
  private readonly neighbours: Neighbours;
  private readonly attachment: Attachment;
  private guesser: PosGuesser | undefined;

  /** Takes a pack's `forms` and `clitics` tables, and for a word list, its `variants` and `spellings`. */
  constructor(source: PackSource) {
    this.source = source;
    this.forms = readForms(source.tables.forms ?? [], new Inventory(source.declares)).filter((it) => !it.listed);
    const words = this.forms.map(withHosts);
    this.neighbours = new Neighbours(gatherLexemes(words));
    this.attachment = new Attachment(words);
  }

  /** A lexicon of one lemma, in the class that its shape suggests. With no part of speech, that is guessed too. */
  lexiconOf(lemma: string, pos: string = this.posOf(lemma)): LexiconTables {
    return this.compile(hasTemplate(lemma) ? [{ lemma, pos, cells: [], count: 0 }] : [], [], []);
  }

  /** A lexicon of a word list, whose plurals help to choose the classes. */
  lexiconOfList(entries: readonly DictionaryEntry[]): LexiconTables {
    const forms = wordListForms(entries, this.forms);
    const listed = forms.filter((form) => form.listed);
    return this.compile(gatherLexemes(forms.filter((form) => !form.listed).map(withHosts)), listed, entries);
  }

  private posOf(lemma: string): string {
    this.guesser ??= new PosGuesser(
      this.forms.map(({ lemma: own, pos, pieces, count }) => ({
        lemma: own,
        pos,
        prefix: foldLetters(pieces[0] + pieces[1]),
        suffix: stripMarks(pieces[3] + pieces[4]),
        count,
      })),
    );
    return this.guesser.guess(lemma);
  }

  private compile(lexemes: SeenLexeme[], listed: Form[], entries: readonly DictionaryEntry[]): LexiconTables {
    const table = new ClassTable(this.attachment);
    const details = new Map(entries.map((entry) => [`${entry.pos} ${entry.lemma}`, entry]));
    const rows = lexemes.map((lexeme) => {
      const { lemma, pos } = lexeme;
      const { root = '', gloss = '' } = details.get(`${pos} ${lemma}`) ?? {};
      return [lemma, pos, table.add(lexeme, completeClass(lexeme, this.neighbours)), root, '', gloss];
    });
    const { clitics, variants, spellings } = this.source.tables;
    const members = writeRows('', INDUCED_COLUMNS.members, rows);
    const own = toTables({ members, inflections: table.write(), forms: writeForms(listed) });
    return compileLexicon({ tables: { ...own, clitics, variants, spellings }, declares: this.source.declares });
  }
}
