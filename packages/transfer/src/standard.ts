import {
  Cache,
  isClitic,
  LexiconAnalyzer,
  LexiconGenerator,
  parseFeatures,
  stripMarks,
  type Analysis,
  type LanguageModel,
  type Lexeme,
  type Lexicon,
} from '@lahja/core';
import { lettersOf } from './word';

/** One form of a lexeme. */
export interface Form {
  letters: string;
  features: Analysis['features'];
}

const CACHED = 60_000;

/** What translation needs to know of Standard Arabic, each thing worked out once. */
export class Standard {
  readonly name: string;
  readonly analyzer: LexiconAnalyzer;
  /** The letters of each clitic, by its feature's value: `wa_conj` is و. */
  readonly clitics = new Map<string, string>();
  /** The clitics that are written onto the next word. */
  readonly proclitics = new Set<string>();
  private readonly generator: LexiconGenerator;
  private readonly generated = new Cache(CACHED, () => new Map<string, Form[]>());
  private readonly analyzed: Cache<string[]>;
  private readonly spelled: Cache<Lexeme[]>;

  constructor(
    lexicons: readonly Lexicon[],
    private readonly model: LanguageModel,
  ) {
    const lexicon = lexicons[lexicons.length - 1];
    this.generator = new LexiconGenerator(lexicons);
    this.name = lexicon.name;
    this.analyzer = new LexiconAnalyzer(lexicons, { backoff: false });
    this.analyzed = new Cache(CACHED, (letters) => [
      ...new Set(this.analyzer.candidates(letters).map(({ stem }) => lettersOf(stem.lexeme.lemma))),
    ]);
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
    return this.lemmasOf(letters).length > 0;
  }

  /** The letters of each lemma that a word can have. */
  lemmasOf(letters: string): readonly string[] {
    return this.analyzed.get(letters);
  }

  /** The lexemes with a lemma's letters, vowels and hamza aside. */
  lexemes(lemma: string): readonly Lexeme[] {
    return this.spelled.get(lemma);
  }

  /** `features` is written as `pos:verb asp:i`. */
  forms(lemma: string, features: string): readonly Form[] {
    const known = this.generated.get(lemma);
    let forms = known.get(features);
    if (forms === undefined) {
      // A lexeme lists some forms with their clitics, as ليس does أليس.
      forms = this.generator
        .generate(lemma, parseFeatures(features))
        .filter(({ features }) => !features.prc1 && !features.prc2 && !features.prc3)
        .map(({ coda, features }) => ({ letters: coda, features }));
      known.set(features, forms);
    }
    return forms;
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
