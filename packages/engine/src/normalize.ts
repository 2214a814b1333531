import { foldLetters, type Edit, type LoadedPacks, type Reading, type Span } from '@lahja/core';
import { compose, growthOf } from './normalize/compose';
import { Conventions } from './normalize/conventions';
import { respell } from './normalize/respell';
import type { Reader } from './reader';
import type { Rewrite } from './results';
import { rewrite } from './rewrite';

const MOST_READINGS = 6;

const conventionsOf = new WeakMap<Reader, Conventions>();

/**
 * Writes a text in conventional spelling. A change can alter how a word and its neighbours read, so sentences where that
 * may happen are read again until they settle, and normalizing the result changes nothing more.
 */
export async function normalize(
  text: string,
  read: (text: string) => Promise<Reading>,
  reader: Reader,
  { packs }: LoadedPacks,
): Promise<Rewrite> {
  if (!conventionsOf.has(reader)) conventionsOf.set(reader, new Conventions(reader, packs));
  const conventions = conventionsOf.get(reader)!;
  const { edits, unsettled } = respell(await read(text), conventions);
  let result = rewrite(text, edits);
  const seen = [text];
  const withdrawn = new Set<number>();
  // Spellings that take turns stop at the first that comes round again, where a second run would stop too.
  while (unsettled.length > 0 && !seen.includes(result.text) && seen.length < MOST_READINGS) {
    seen.push(result.text);
    const further = respell(await read(only(result.text, moved(unsettled, result.edits))), conventions).edits;
    if (further.length === 0) break;
    const composed = compose(text, result, further).edits;
    for (const start of misread(text, result.edits, composed)) withdrawn.add(start);
    result = rewrite(
      text,
      composed.filter(({ start }) => !withdrawn.has(start)),
    );
  }
  return result;
}

/**
 * Where a word was respelled into one that would then be taken for another: صورو "his photos" is صوره, which reads as
 * صورة "a photo". It is better left as typed.
 */
function misread(text: string, before: readonly Edit[], after: readonly Edit[]): number[] {
  const gist = (word: string): string =>
    foldLetters(word)
      .replace(/[ ـ]/g, '')
      .replace(/(.)\1+/g, '$1');
  const respelled = new Map(
    before.filter((it) => gist(it.text) !== gist(text.slice(it.start, it.end))).map((it) => [it.start, it.text]),
  );
  return after.filter((it) => (respelled.get(it.start) ?? it.text) !== it.text).map(({ start }) => start);
}

/** Where spans lie after edits, none of which crosses their ends. */
function moved(spans: readonly Span[], edits: readonly Edit[]): Span[] {
  let next = 0;
  let shift = 0;
  const move = (offset: number): number => {
    for (; next < edits.length && edits[next].end <= offset; next++) shift += growthOf(edits[next]);
    return offset + shift;
  };
  return spans.map(({ start, end }) => ({ start: move(start), end: move(end) }));
}

/** The spans of a text at their own offsets, with line breaks in place of the rest. */
function only(text: string, spans: readonly Span[]): string {
  return spans.reduce((kept, { start, end }) => kept.padEnd(start, '\n') + text.slice(start, end), '');
}
