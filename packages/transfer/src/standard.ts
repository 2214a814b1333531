import {
  Cache,
  isClitic,
  LexiconAnalyzer,
  stripMarks,
  toWorkingForm,
  type LanguageModel,
  type Lexeme,
  type Lexicon,
} from '@lahja/core';
import { Forms } from './forms';
import { lettersOf, Word } from './word';

const CACHED = 60_000;

/** What translation needs to know of Standard Arabic, each thing worked out once. */
export class Standard {
  readonly name: string;
  readonly analyzer: LexiconAnalyzer;
  /** The letters of each clitic, by its feature's value: `wa_conj` is و. */
  readonly clitics = new Map<string, string>();
  /** The clitics that are written onto the next word. */
  readonly proclitics = new Set<string>();
  readonly forms: Forms;
  private readonly analyzed: Cache<boolean>;
  private readonly words = new WeakMap<Lexeme, Word>();
  private readonly spelled: Cache<Lexeme[]>;

  constructor(
    lexicons: readonly Lexicon[],
    private readonly model: LanguageModel,
  ) {
    const lexicon = lexicons[lexicons.length - 1];
    this.forms = new Forms(lexicons);
    this.name = lexicon.name;
    this.analyzer = new LexiconAnalyzer(lexicons, { backoff: false });
    this.analyzed = new Cache(CACHED, (letters) => this.analyzer.candidates(letters).length > 0);
    this.spelled = new Cache(CACHED, (letters) =>
      lexicons.flatMap((it) => it.lexemesSpelled(letters).map((index) => it.lexeme(index))),
    );
    for (const table of [lexicon.prefixes, lexicon.suffixes]) {
      for (let at = 0; at < table.size; at++) {
        const { features, morphs } = table.at(at);
        const [clitic, another] = Object.entries(features).filter(([name]) => isClitic(name));
        if (clitic === undefined || another !== undefined || this.clitics.has(clitic[1])) continue;
        const letters = stripMarks(morphs[table === lexicon.prefixes ? 0 : morphs.length - 1].form);
        this.clitics.set(clitic[1], letters);
        if (/_(conj|prep|det)$/.test(clitic[1])) this.proclitics.add(letters);
      }
    }
  }

  /** Whether a word, spelled just so, has a standard analysis. */
  has(letters: string): boolean {
    return this.analyzed.get(letters);
  }

  /** The letters of each lemma that a word can have. */
  lemmasOf(letters: string): string[] {
    return [...new Set(this.analyzer.candidates(letters).map(({ stem }) => lettersOf(stem.lexeme.lemma)))];
  }

  /** The lexemes with a lemma's letters, vowels and hamza aside. */
  lexemes(lemma: string): readonly Lexeme[] {
    return this.spelled.get(lemma);
  }

  /** One of the lexemes as a word, with no features yet. */
  wordFor(lexeme: Lexeme): Word {
    let word = this.words.get(lexeme);
    if (word === undefined) this.words.set(lexeme, (word = new Word(toWorkingForm(lexeme.lemma), lexeme.pos)));
    return word;
  }

  /** The logarithm of a word's probability in a context that says nothing. */
  frequency(letters: string): number {
    const { model } = this;
    const next = { state: model.start };
    model.score(model.start, model.unknown, next);
    return model.score(next.state, model.id(letters), next);
  }

  /** Writes a clitic onto a word. The article loses its alef after ل: للبيت, and its ل too before another: لليل. */
  attach(clitic: string, word: string): string {
    const [to, article] = [this.clitics.get('li_prep')!, this.clitics.get('Al_det')!];
    if (!clitic.endsWith(to) || !word.startsWith(article) || word.length <= article.length + 1) return clitic + word;
    return clitic + word.slice(word.startsWith(article + to) ? 2 : 1);
  }
}
