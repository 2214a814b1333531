import { featuresOf, hashText, mix, type Candidate } from '@lahja/core';

/** The views of a candidate's tag that its neighbours see. */
export interface Tag {
  /** The part of speech and aspect, and which kinds of clitic it has. */
  coarse: number;
  /** Person, gender and number. */
  agreement: number;
  /** Case, state and mood. */
  government: number;
  /** Whom a verb, a pronoun or a call speaks of, which later and earlier verbs tend to share. Zero for other words. */
  person: number;
}

/** A candidate as the sentence model sees it. */
export interface Node extends Tag {
  /** The lexeme, or the standard one that it stands in for. */
  key: number;
  /** The same for candidates that differ only in their dialect and vowels. */
  reading: number;
}

const tags = new Map<number, Tag>();

export function nodeOf(candidate: Candidate): Node {
  const { prefix, stem, suffix } = candidate;
  const id = mix(mix(mix(stem.lexeme.posHash, stem.hash), prefix.hash), suffix.hash);
  let tag = tags.get(id);
  if (tag === undefined) tags.set(id, (tag = tagOf(candidate)));
  const key = stem.lexeme.replaces;
  return {
    coarse: tag.coarse,
    agreement: tag.agreement,
    government: tag.government,
    person: tag.person,
    key,
    reading: mix(id, stem.lexeme.keyHash),
  };
}

/** The one node of a token that is not a word, or of a sentence's edge. */
export function fixedNode(name: string): Node {
  const hash = hashText(name);
  return { coarse: hash, agreement: hash, government: hash, person: 0, key: hash, reading: hash };
}

function tagOf(candidate: Candidate): Tag {
  const { pos } = candidate.stem.lexeme;
  const { asp, vox, per, gen, num, mod, stt, cas, prc2, prc1, prc0, enc0, enc1 } = featuresOf(candidate);
  const particle = prc1?.replace(/.*_/, '');
  const pronoun = (enc0 ?? enc1)?.replace(/_.*/, '');
  const broad = pos.replace(/_(num|comp|quant)$/, '');
  return {
    coarse: hashText([pos, asp, vox, !!prc2, particle, prc0, !!(enc0 ?? enc1)].join()),
    agreement: hashText([broad, per, gen, num, prc0 === 'Al_det', particle === 'prep'].join()),
    government: hashText([broad, asp, mod, stt, cas, !!prc2, particle, !!enc0].join()),
    person:
      per !== undefined || pronoun !== undefined || pos === 'part_voc'
        ? hashText((per === undefined ? [pronoun] : [per, gen, num, asp === 'c', pronoun]).join())
        : 0,
  };
}

const seeds = (kind: string, count: number): number[] =>
  Array.from({ length: count }, (_, index) => hashText(`${kind}.${index}`));
const N = seeds('neighbour', 10);
const P = seeds('pair', 4);

export const NEIGHBOUR_FEATURES = N.length;
export const PAIR_FEATURES = P.length;

/** What stands around a word: the hashes of its neighbours, and the nearest person spoken of on each side. */
export interface Surroundings {
  earlier: number;
  before: number;
  after: number;
  personBefore: number;
  personAfter: number;
}

/** Writes the features of a candidate in its surroundings, from `at` on. */
export function neighbourFeatures(node: Node, around: Surroundings, keys: Int32Array, at: number): void {
  const { earlier, before, after, personBefore, personAfter } = around;
  keys[at] = mix(N[0] ^ before, node.coarse);
  keys[at + 1] = mix(N[1] ^ after, node.coarse);
  keys[at + 2] = mix(N[2] ^ before, node.key);
  keys[at + 3] = mix(N[3] ^ after, node.key);
  keys[at + 4] = mix(N[4] ^ before, node.agreement);
  keys[at + 5] = mix(N[5] ^ before, node.government);
  keys[at + 6] = mix(N[6] ^ earlier, node.agreement);
  keys[at + 7] = mix(N[7] ^ after, node.agreement);
  keys[at + 8] = mix(N[8] ^ personBefore, node.person);
  keys[at + 9] = mix(N[9] ^ personAfter, node.person);
}

/** Writes the features of two adjacent candidates, from `at` on. */
export function pairFeatures(left: Node, right: Node, keys: Int32Array, at: number): void {
  keys[at] = mix(P[0] ^ left.coarse, right.coarse);
  keys[at + 1] = mix(P[1] ^ left.agreement, right.agreement);
  keys[at + 2] = mix(P[2] ^ left.government, right.government);
  keys[at + 3] = mix(P[3] ^ left.key, right.coarse);
}
