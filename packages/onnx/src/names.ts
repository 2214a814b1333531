import { chosen, featuresOf, hashText, mix, realize, type Candidate, type ReadToken } from '@lahja/core';

/**
 * The version of the names in this file and of the networks' inputs. A model knows candidates only by these names, never
 * by their place in a lexicon, so it outlives changes to the packs.
 */
export const ENCODING = 1;

/** What the tagger reads for a word: its letters as typed, or the conventional spelling of the first model's choice. */
export type Spelling = 'typed' | 'coda';

export function spellingOf(token: ReadToken, spelling: Spelling): string {
  const candidate = spelling === 'coda' ? chosen(token) : undefined;
  return candidate === undefined ? token.word.letters : realize(candidate).coda.replaceAll(' ', '');
}

/** A candidate's value for each head of the tagger that applies to it. */
export function tagsOf(candidate: Candidate): Record<string, string> {
  return { pos: candidate.stem.lexeme.pos, source: sourceOf(candidate), ...featuresOf(candidate) };
}

/** With `tagsKey`, the same for all candidates with the same tags. It takes two hashes for none to collide. */
export function affixesKey(candidate: Candidate): number {
  return mix(mix(candidate.prefix.hash, candidate.suffix.hash), SOURCE_NUMBERS[sourceOf(candidate)]);
}

export function tagsKey({ stem }: Candidate, affixes: number): number {
  return mix(mix(stem.lexeme.posHash, stem.hash), affixes);
}

const SOURCE_NUMBERS = { lexicon: 1, respelled: 2, guess: 3, parts: 4 };

function sourceOf({ source, parts }: Candidate): keyof typeof SOURCE_NUMBERS {
  return parts === undefined ? source : 'parts';
}

/** The lemma's letters and part of speech, which are the same in every dialect. */
export function lemmaKey({ stem }: Candidate): number {
  return stem.lexeme.keyHash;
}

/** The vowelled form, morph by morph. */
export function formKey({ prefix, stem, suffix }: Candidate): number {
  let key = hashText(stem.form);
  for (const { form } of prefix.morphs) key = mix(hashText(form), key);
  for (const { form } of suffix.morphs) key = mix(key, hashText(form));
  return key;
}
