import { foldLetters, groupBy, type LabelledWord } from '@lahja/core';

const OPEN_CLASS = /^(noun|noun_prop|adj|adj_comp|verb|punc)$/;

/**
 * Gives our labels to the words that our `own` sentences only ever have as one function word. Other corpora class
 * these in their own ways, and would vouch for rare homographs: a noun حدا can only be حُداء, "a camel driver's song".
 */
export function withOurFunctionWords(sentences: LabelledWord[][], own: LabelledWord[][]): LabelledWord[][] {
  const ours = new Map<string, Pick<LabelledWord, 'lemma' | 'pos'>>();
  for (const [letters, labels] of groupBy(own.flat(), ({ word }) => foldLetters(word))) {
    const [{ lemma }] = labels;
    const pos = [...new Set(labels.flatMap((label) => label.pos ?? []))];
    if (labels.every((label) => label.lemma === lemma) && !pos.some((it) => OPEN_CLASS.test(it)))
      ours.set(letters, { lemma, pos });
  }
  return sentences.map((sentence) =>
    sentence.map((label) => {
      const known = ours.get(foldLetters(label.word));
      const isVerb = label.pos?.includes('verb') || label.farasa?.tags.split('+').includes('V');
      if (known === undefined || isVerb) return label;
      // Vowels and spellings follow no corpus's own classes, so they stand, and our part of speech only narrows them.
      return label.pos || label.farasa ? { word: label.word, ...known } : { ...label, pos: known.pos };
    }),
  );
}
