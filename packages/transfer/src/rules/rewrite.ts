import { headOf, type Changes, type FeatureValues, type Phrase, type Word } from '../word';
import { isCopy, personOf, type Copy, type Piece, type Result } from './results';
import type { Rule } from './rule';

function pronounOf({ per = '3', gen = 'm', num = 's' }: FeatureValues): string {
  return `${per}${per === '1' ? '' : gen}${num}_pron`;
}

function copyInto(changes: Changes, { name, source }: Copy, from: Phrase): void {
  const { features } = headOf(from);
  if (source === 'agree') Object.assign(changes, { per: features.per ?? '3', gen: features.gen, num: features.num });
  else if (source === 'person') changes[name as keyof Changes] = pronounOf(features);
  else if (name === 'agree') Object.assign(changes, personOf(features[source]));
  // The pronoun of خاص به is on its last word.
  else changes[name] = features[source] ?? from.words[from.words.length - 1].features[source];
}

function changed(word: Word, { settings }: Piece, matched: readonly Phrase[]): Word {
  if (settings.length === 0) return word;
  if (settings.length === 1 && !isCopy(settings[0])) return word.with(settings[0]);
  const changes: Changes = {};
  for (const setting of settings) {
    if (isCopy(setting)) copyInto(changes, setting, matched[setting.slot]);
    else Object.assign(changes, setting);
  }
  return word.with(changes);
}

function append(words: Word[], phrase: Phrase, from: number, to = phrase.words.length): void {
  for (let at = from; at < to; at++) words.push(phrase.words[at]);
}

/**
 * Puts a rule's result in the place of the heads that it matched. What earlier rules put before the first head or
 * after the last stays there, and the phrase keeps its opening conjunction.
 */
export function rewrite({ first, last }: Rule, { pieces, head }: Result, matched: readonly Phrase[]): Phrase {
  const words: Word[] = [];
  append(words, matched[first], 0, matched[first].head);
  const { prc2 } = headOf(matched[first]).features;
  let headAt = 0;
  let keepsLast = false;
  for (let at = 0; at < pieces.length; at++) {
    const { source } = pieces[at];
    const phrase = typeof source === 'number' ? matched[source] : undefined;
    const before = phrase === undefined ? (source as Word) : headOf(phrase);
    const word = changed(before, pieces[at], matched);
    if (phrase !== undefined && source !== first) append(words, phrase, 0, phrase.head);
    if (at === head) headAt = words.length;
    words.push(at === head && before.features.prc2 !== prc2 ? word.with({ prc2 }) : word);
    if (source === last) keepsLast = true;
    else if (phrase !== undefined) append(words, phrase, phrase.head + 1);
  }
  if (keepsLast) append(words, matched[last], matched[last].head + 1);
  return { words, head: headAt };
}
