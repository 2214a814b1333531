import { parseFeatures, stripMarks, toWorkingForm, type Analysis, type Generator, type Pack } from '@lahja/core';
import type { Lahja } from '@lahja/engine';
import type { Predict } from './building/prediction';

/** Lets an instance of a built pack inflect lemmas that its corpus never had. Their forms are marked as guesses. */
export function withUnseenLemmas(lahja: Lahja, pack: Pack): Lahja {
  let predictor: Promise<Predict> | undefined;
  const answer = async (
    lemma: string,
    pos: string | undefined,
    known: Analysis[],
    ask: (it: Generator) => Analysis[],
  ): Promise<Analysis[]> => {
    const named = stripMarks(lemma) === lemma || known.some((it) => toWorkingForm(it.lemma) === toWorkingForm(lemma));
    if (known.length > 0 && (named || pack.manifest.bases.length > 0)) return known;
    predictor ??= import('./building/prediction').then(({ predictorFor }) => predictorFor(pack));
    return [...(await predictor)(lemma, pos, ask), ...known];
  };
  return {
    ...lahja,
    async generate(lemma, features = {}) {
      const known = await lahja.generate(lemma, features);
      const given = Object.entries(typeof features === 'string' ? parseFeatures(features) : features);
      const wanted = Object.fromEntries(given.filter(([, value]) => value !== undefined));
      return answer(lemma, wanted.pos, known, (generator) => generator.generate(lemma, wanted));
    },
    paradigm: async (lemma) => answer(lemma, undefined, await lahja.paradigm(lemma), (it) => it.paradigm(lemma)),
  };
}
