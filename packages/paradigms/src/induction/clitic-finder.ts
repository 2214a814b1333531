import { foldLetters, formatFeatures } from '@lahja/core';
import { UNLABELLED, type Side } from '../tables/forms';
import { Tally } from '../tally';
import { beforeEnclitic } from './hosts';

/** All the letters on one side of a word's stem, with what the corpus says of them. */
export interface Margin {
  letters: string;
  /** The word's part of speech and slot. */
  pos: string;
  slot: string;
  /** The features of the clitics on this side. */
  clitics: Record<string, string>;
  segments: readonly string[] | undefined;
  running: boolean;
}

/** An affix counts as a slot's own if this share of the slot's words without clitics have it. */
const LEAST_SHARE = 0.1;
const DOMINANT_SHARE = 0.25;

/** For each word, how many of the letters on one side of its stem are clitics. The rest are inflection. */
export function findClitics(margins: readonly Margin[], side: Side): number[] {
  // Read from the stem outward, a prefix is the mirror of a suffix.
  const outward = (text: string): string =>
    side === 'enclitic' ? foldLetters(text) : [...foldLetters(text)].reverse().join('');
  const inflections = new Tally();
  const endings = new Tally();
  const labels = margins.map(({ clitics }) => formatFeatures(clitics));
  margins.forEach(({ letters, pos, slot }, at) => {
    const own = outward(letters);
    if (labels[at] !== '') for (let cut = 0; cut < own.length; cut++) endings.add(labels[at], own.slice(cut));
    else
      for (const spelling of new Set([letters, beforeEnclitic(letters)]))
        inflections.add(`${pos} ${slot}`, outward(spelling));
  });
  const labelsClitics = labels.some(Boolean);

  return margins.map(({ letters, pos, slot, clitics, segments = [], running }, at) => {
    const own = outward(letters);
    const inflection = (share: number, longest: number): number => {
      const least = inflections.total(`${pos} ${slot}`) * share;
      let length = longest;
      while (length > 0 && inflections.count(`${pos} ${slot}`, own.slice(0, length)) < Math.max(least, 1)) length--;
      return Math.max(length, 0);
    };
    if (slot === UNLABELLED) return own.length;
    if (labels[at] === '') return labelsClitics || !running ? 0 : own.length - inflection(DOMINANT_SHARE, own.length);

    const count = Object.keys(clitics).length;
    const given = outward((side === 'enclitic' ? segments.slice(-count) : segments.slice(0, count)).join(''));
    if (segments.length > count && own.endsWith(given)) return given.length;
    // An imperfect that never stands without a particle still has its person prefix: بيكتب, حنكتب.
    const person = side === 'proclitic' && slot.includes('asp:i') && /^[يتنا]./.test(own);
    const known = inflection(LEAST_SHARE, own.length - 1) || Number(person);
    if (known > 0) return own.length - known;
    // The clitic is the longest ending that most words with its label share.
    const most = endings.count(labels[at], own.slice(-1));
    let length = own.length;
    while (length > 1 && endings.count(labels[at], own.slice(-length)) * 2 <= most) length--;
    return length;
  });
}
