import {
  checkOptions,
  checkText,
  FEATURES,
  LahjaError,
  parseFeatures,
  PARTS_OF_SPEECH,
  type Analysis,
  type GenerationFeatures,
  type Generator,
  type OptionRule,
  type Pack,
} from '@lahja/core';

/** Generates in several dialects at once, checking what callers ask for. */
export class Generation {
  private readonly generators: readonly Generator[];
  private readonly rules: Record<string, OptionRule>;

  constructor(generators: readonly Generator[], packs: readonly Pack[]) {
    const values: Record<string, string[]> = { pos: Object.keys(PARTS_OF_SPEECH) };
    for (const [name, meanings] of Object.entries(FEATURES)) values[name] = Object.keys(meanings);
    for (const [name, declared] of packs.flatMap(({ manifest }) => Object.entries(manifest.declares ?? {}))) {
      values[name] = [...(values[name] ?? []), ...declared];
    }
    this.generators = generators;
    this.rules = values;
  }

  generate(lemma: string, features: GenerationFeatures | string = {}): Analysis[] {
    const wanted = typeof features === 'string' ? readFeatures(features) : features;
    checkOptions(wanted, this.rules);
    const given = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined));
    return this.gather(lemma, (generator) => generator.generate(lemma, given));
  }

  paradigm(lemma: string): Analysis[] {
    return this.gather(lemma, (generator) => generator.paradigm(lemma));
  }

  lookup(lemma: string): Analysis[] {
    return this.gather(lemma, (generator) => generator.lookup(lemma));
  }

  /** Dialects that fall back on the same base give the same forms, which are listed once. */
  private gather(lemma: unknown, ask: (generator: Generator) => Analysis[]): Analysis[] {
    checkText(lemma, 'a lemma as a string');
    const nameOf = (it: Analysis): string =>
      [it.dialect, it.diac, it.lemma, it.pos, it.gloss, ...Object.entries(it.features)].join('\t');
    return [...new Map(this.generators.flatMap(ask).map((form) => [nameOf(form), form])).values()];
  }
}

function readFeatures(text: string): GenerationFeatures {
  const stray = text.split(' ').find((pair) => pair !== '' && !pair.includes(':'));
  if (stray === undefined) return parseFeatures(text);
  throw new LahjaError('bad-option', `Expected features such as "pos:verb asp:i per:1", got "${stray}".`);
}
