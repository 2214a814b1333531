import { FEATURE_NAMES, isClitic, type LabelledWord } from '@lahja/core';
import type { CorpusWord } from './corpus';

const NO_CLITICS = Object.fromEntries(FEATURE_NAMES.filter(isClitic).map((name) => [name, '0']));

/** A word's labels, as the tagger's trainer takes them. A word that has features has no clitics but those listed. */
export function toLabel({ word, lemma, pos, posChoices, features, coda, diac }: CorpusWord): LabelledWord {
  return {
    word,
    lemma,
    pos: posChoices ?? (pos === undefined ? undefined : [pos]),
    // Labels narrow the candidates in order, so what the corpus says comes before what it leaves out.
    features: features && { ...features, ...NO_CLITICS, ...features },
    coda,
    diac,
  };
}
