import {
  Cache,
  LexiconGenerator,
  parseFeatures,
  type Analysis,
  type GenerationFeatures,
  type Lexicon,
} from '@lahja/core';

/** One form of a lexeme. */
export interface Form {
  letters: string;
  cas: string | undefined;
  stt: string | undefined;
}

/** Features to generate, and each lemma's forms that have them. */
interface Request {
  features: GenerationFeatures;
  answers: Map<string, readonly Form[]>;
}

/** When this many answers are kept, they all go. */
const MOST_ANSWERS = 120_000;
const CACHED_NOUNS = 20_000;
const NONE: readonly Form[] = [];

/** Generates standard words with no proclitic but the article, and remembers them. */
export class Forms {
  private readonly generator: LexiconGenerator;
  private readonly requests = new Map<string, Request>();
  private answers = 0;
  private readonly nouns = new Cache(CACHED_NOUNS, (lemma) => [
    ...new Set(this.generate(lemma, { pos: 'noun', num: 's', stt: 'c', cas: 'n' }).map((it) => it.features.gen)),
  ]);

  constructor(lexicons: readonly Lexicon[]) {
    this.generator = new LexiconGenerator(lexicons);
  }

  /** `features` is written as `pos:verb asp:i`. If all the forms are spelled alike, the first stands for them. */
  of(lemma: string, features: string): readonly Form[] {
    let request = this.requests.get(features);
    if (request === undefined) {
      this.requests.set(features, (request = { features: parseFeatures(features), answers: new Map() }));
    }
    let forms = request.answers.get(lemma);
    if (forms !== undefined) return forms;
    const all = this.generate(lemma, request.features);
    const distinct = all.every(({ coda }) => coda === all[0].coda) ? all.slice(0, 1) : all;
    forms = all.length === 0 ? NONE : distinct.map(({ coda, features: { cas, stt } }) => ({ letters: coda, cas, stt }));
    request.answers.set(lemma, forms);
    if (++this.answers % MOST_ANSWERS === 0) this.requests.clear();
    return forms;
  }

  /** The genders that a noun has in the singular, its own first. */
  genders(lemma: string): readonly (string | undefined)[] {
    return this.nouns.get(lemma);
  }

  private generate(lemma: string, wanted: GenerationFeatures): Analysis[] {
    // A lexeme lists some forms with their clitics, as ليس does أليس.
    return this.generator
      .generate(lemma, wanted)
      .filter(({ features }) => !features.prc1 && !features.prc2 && !features.prc3);
  }
}
