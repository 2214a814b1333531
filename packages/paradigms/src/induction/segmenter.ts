import { foldLetters, stripMarks } from '@lahja/core';
import { hasTemplate } from '../completion/template';
import { lettersOf } from '../letters';
import { cliticOn, SIDES, splitFeatures, UNLABELLED, type Form, type Pieces } from '../tables/forms';
import { UNLABELLED_CLITICS } from '../tables/inventory';
import { align } from './alignment';
import { findClitics } from './clitic-finder';
import type { Observation } from './observations';
import { PosGuesser } from './parts-of-speech';
import { bodyOf, findStems, type StemSpan } from './stem-finder';

/** A vowel or a space at the end of a piece, which belongs with the suffix that brings it. */
const LINK = /[\u064b-\u0650\u0652]? ?$/;

/** Where the corpus has no conventional spelling, takes the lemma's: its alefs, its ي and its feminine ending. */
function spelledLikeLemma({ units, letters, lemma, conventional }: Observation, { start, end }: StemSpan): string[] {
  if (conventional) return units;
  const spelled = units.map((unit, at) => (at < start ? unit.replace(/[أإآ]/, 'ا') : unit));
  const own = [...stripMarks(lemma).replace(/[^ء-غف-يٱپچژڤگ]/g, '')];
  let [from, to] = [0, start];
  for (const [a, b] of align(bodyOf(lemma), foldLetters(letters.slice(start, end)))) {
    if (a === b && (a === 'ا' || letters[to] === 'ى')) spelled[to] = own[from].replace('ٱ', 'ا');
    from += a.length;
    to += b.length;
  }
  if (own.at(-1) === 'ة' && letters.slice(end) === 'ه') spelled[end] = 'ة';
  return spelled;
}

/** Cuts a word's letters, with their marks, at four places. */
export function cutPieces(units: readonly string[], cuts: readonly number[]): Pieces {
  const edges = [0, ...cuts, units.length];
  const pieces = edges.slice(1).map((edge, at) => units.slice(edges[at], edge).join('')) as Pieces;
  for (const [left, right] of [
    [2, 3],
    [3, 4],
  ]) {
    if (right === 4 && pieces[4] === '') break;
    const link = LINK.exec(pieces[left])![0];
    pieces[left] = pieces[left].slice(0, pieces[left].length - link.length);
    pieces[right] = link + pieces[right];
  }
  return pieces;
}

/** Cuts each word of a corpus into clitics, inflectional affixes and a stem, and gives each a part of speech. */
export function segmentObservations(observations: readonly Observation[], knownPos: (string | undefined)[]): Form[] {
  const spans = findStems(observations);
  const spellings = observations.map((it, at) => spelledLikeLemma(it, spans[at]));
  const sightings = observations.map(({ lemma, letters, pos, tokens }, at) => ({
    lemma,
    pos: pos ?? knownPos[at],
    prefix: foldLetters(letters.slice(0, spans[at].start)),
    suffix: letters.slice(spans[at].end),
    count: tokens.length,
  }));
  const guesser = new PosGuesser(sightings);
  const forms = observations.map(({ word, lemma, pos, features, tokens }, at): Form => ({
    word,
    lemma,
    pos: pos ?? guesser.guess(lemma),
    pieces: ['', '', '', '', ''],
    ...(features === undefined ? { slot: UNLABELLED, clitics: {} } : splitFeatures(features)),
    count: tokens.length,
    listed: spans[at].suppletive || !hasTemplate(lemma),
  }));

  const [before, after] = SIDES.map((side) => {
    const margins = forms.map((form, at) => ({
      ...observations[at],
      letters: sightings[at][side === 'proclitic' ? 'prefix' : 'suffix'],
      pos: form.pos,
      slot: form.slot,
      clitics: cliticOn(form, side).features,
      segments: observations[at].segments,
    }));
    return findClitics(margins, side);
  });
  forms.forEach((form, at) => {
    const { start, end } = spans[at];
    const units = spellings[at];
    const feminine = after[at] === units.length - end && form.lemma.endsWith('ة') && /^[ةت]/.test(units[end] ?? '');
    // Only a verb inflects with a prefix.
    const stemStart = form.pos === 'verb' ? start : before[at];
    form.pieces = cutPieces(units, [before[at], stemStart, end, units.length - after[at] + Number(feminine)]);
    for (const side of SIDES) {
      const { form: text, features } = cliticOn(form, side);
      const labelled = Object.keys(features).length > 0;
      if (labelled && text === '') form.listed = true;
      if (!labelled && text !== '') form.clitics[UNLABELLED_CLITICS[side]] = lettersOf(text);
    }
  });
  return forms;
}
