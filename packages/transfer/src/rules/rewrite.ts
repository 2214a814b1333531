import type { Word } from '../word';
import type { Piece, Result, Rule } from './syntax';

/** Some words in order, one of which rules see: لم يكتب له has the head يكتب. */
export interface Phrase {
  readonly words: readonly Word[];
  readonly head: number;
}

export function headOf({ words, head }: Phrase): Word {
  return words[head];
}

/** The person, gender and number in a pronoun's value, such as `3fs_poss`. */
function personOf(pronoun = ''): Record<string, string | undefined> {
  const [, per, gen, num] = /^(\d)([mf])?([sdp])/.exec(pronoun) ?? [];
  return { per, gen, num };
}

function pronounOf({ per = '3', gen = 'm', num = 's' }: Word['features']): string {
  return `${per}${per === '1' ? '' : gen}${num}_pron`;
}

function changesOf({ settings }: Piece, matched: readonly Phrase[]): Record<string, string | undefined> {
  const changes: Record<string, string | undefined> = {};
  for (const { name, value, copy } of settings) {
    if (copy === undefined) {
      if (name === 'agree') Object.assign(changes, personOf(value));
      else changes[name] = value;
      continue;
    }
    const { features } = headOf(matched[copy.slot]);
    if (copy.feature === 'person') changes[name] = pronounOf(features);
    // The pronoun of خاص به is on its last word.
    else if (name !== 'agree')
      changes[name] = features[copy.feature] ?? matched[copy.slot].words.at(-1)!.features[copy.feature];
    else if (copy.feature !== name) Object.assign(changes, personOf(features[copy.feature]));
    else Object.assign(changes, { per: features.per ?? '3', gen: features.gen, num: features.num });
  }
  return changes;
}

/**
 * Puts a rule's result in the place of the heads that it matched. What earlier rules put before the first head or
 * after the last stays there, and the phrase keeps its opening conjunction.
 */
export function rewrite({ first, last }: Rule, { pieces, head }: Result, matched: readonly Phrase[]): Phrase {
  const words = matched[first].words.slice(0, matched[first].head);
  let headAt = 0;
  pieces.forEach((piece, at) => {
    const { source } = piece;
    const changes = changesOf(piece, matched);
    const phrase = typeof source === 'number' ? matched[source] : undefined;
    const word = phrase === undefined ? (source as Word) : headOf(phrase);
    const { prc2 } = headOf(matched[first]).features;
    if (at === head && word.features.prc2 !== prc2) changes.prc2 = prc2;
    if (phrase !== undefined && source !== first) words.push(...phrase.words.slice(0, phrase.head));
    if (at === head) headAt = words.length;
    words.push(word.with(changes));
    if (phrase !== undefined && source !== last) words.push(...phrase.words.slice(phrase.head + 1));
  });
  if (pieces.some(({ source }) => source === last)) words.push(...matched[last].words.slice(matched[last].head + 1));
  return { words, head: headAt };
}
