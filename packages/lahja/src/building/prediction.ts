import { Cache, Lexicon, LexiconGenerator, writeLexicon, type Analysis, type Generator, type Pack } from '@lahja/core';
import { Predictor, readSource } from '@lahja/paradigms';

/** Inflects a lemma that a pack lacks, in the class that it predicts. `ask` puts the question to that class. */
export type Predict = (lemma: string, pos: string | undefined, ask: (generator: Generator) => Analysis[]) => Analysis[];

export async function predictorFor(pack: Pack): Promise<Predict> {
  const predictor = new Predictor(await readSource(pack, ['forms', 'clitics']));
  const generators = new Cache(100, (id) => {
    const [lemma, pos] = id.split('\t');
    const bytes = writeLexicon(predictor.lexiconOf(lemma, pos || undefined));
    return new LexiconGenerator([new Lexicon(pack.manifest.name, bytes)]);
  });
  return (lemma, pos = '', ask) =>
    ask(generators.get(`${lemma.replaceAll('\t', ' ')}\t${pos}`)).map((form) => ({ ...form, source: 'guess' }));
}
