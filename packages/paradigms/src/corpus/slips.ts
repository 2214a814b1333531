import { editDistance, foldLetters, groupBy } from '@lahja/core';
import { fromBuckwalterTags } from './buckwalter-tags';
import type { Corpus, CorpusWord, DictionaryEntry, Problem } from './corpus';
import { isArabic } from '../letters';

/** How often a word must have had one label for a single departure from it to look like a slip. */
const FREQUENT = 8;

/** A labelling that comes back this often is the annotator's convention, however odd it looks. */
const DELIBERATE = 3;

function lettersOf(text: string): string {
  return foldLetters(text.normalize('NFKC'));
}

function sharesLetters(a: string, b: string): boolean {
  return [...lettersOf(a)].some((letter) => lettersOf(b).includes(letter));
}

/** Respelling changes a few letters, as in هاقولك and هاقول لك. Changing most of them means another word. */
function isAnotherWord(word: string, spelling: string): boolean {
  const [a, b] = [word, spelling].map((it) =>
    lettersOf(it)
      .replace(/[\sـ]/g, '')
      .replace(/(.)\1+/g, '$1')
      .slice(0, 50),
  );
  return editDistance(a, b) > Math.max(2, Math.max(a.length, b.length) / 2);
}

/** What looks wrong in a word, seen alone. */
function* oddities({ word, lemma, coda, diac, pos, features, segments, bw }: CorpusWord): Iterable<string> {
  if (/\s/.test(word)) yield `"${word}" has a space, so no token can match it. Give each word a row.`;
  if (bw && segments && bw.length !== segments.length) {
    yield `"${segments.join('+')}" and its tags "${bw.join('+')}" differ in their number of parts.`;
  }
  if (bw && pos === undefined && fromBuckwalterTags(bw).pos === undefined) {
    yield `no Buckwalter tag in "${bw.join('+')}" names a stem, so "${word}" has no part of speech. Map it with --tags.`;
  }
  if (features?.asp !== undefined && pos !== undefined && !pos.startsWith('verb')) {
    yield `"${word}" has an aspect, which only verbs have, but is tagged ${pos}.`;
  }
  if (!isArabic(word)) return;
  if (lemma !== undefined && !sharesLetters(word, lemma))
    yield `the lemma "${lemma}" shares no letters with "${word}".`;
  else if (/[a-z]/i.test(lemma ?? '') && !/[a-z]/i.test(word)) yield `the lemma "${lemma}" has Latin letters.`;
  for (const [layer, spelling] of Object.entries({ coda, diac, segments: segments?.join('') })) {
    if (spelling !== undefined && isAnotherWord(word, spelling)) {
      yield `${layer} has "${spelling}", which looks like another word than "${word}". Has a column shifted?`;
    }
  }
}

function warning(place: string, message: string): Problem {
  return { place, severity: 'warning', message };
}

function oddWords(words: readonly CorpusWord[]): Problem[] {
  const found = words.flatMap((word) => [...oddities(word)].map((message) => warning(word.place, message)));
  return [...groupBy(found, ({ message }) => message).values()].flatMap((same) =>
    same.length < DELIBERATE || !same[0].message.startsWith('the lemma') ? same : [],
  );
}

/** In groups of words that should agree, those whose label appears once beside a frequent one. */
function oneOffs(
  groups: Iterable<CorpusWord[]>,
  layer: 'lemma' | 'pos' | 'root',
  isSlip: (rare: string, usual: string) => boolean = () => true,
): Problem[] {
  return [...groups].flatMap((group) => {
    if (group.length <= FREQUENT) return [];
    const labelled = group.filter((word) => word[layer] !== undefined);
    const [usual = [], ...others] = [...groupBy(labelled, (word) => word[layer]!).values()].sort(
      (a, b) => b.length - a.length,
    );
    return others
      .filter((rare) => usual.length >= FREQUENT && rare.length === 1 && isSlip(rare[0][layer]!, usual[0][layer]!))
      .map(([{ place, word, [layer]: label }]) =>
        warning(
          place,
          `"${word}" has the ${layer} "${label}" only here, and "${usual[0][layer]}" ${usual.length} times.`,
        ),
      );
  });
}

function inconsistencies(words: readonly CorpusWord[]): Problem[] {
  const byLemma = groupBy(words, ({ lemma = '' }) => lemma);
  // A lemma that other words have too is a real one, as كاتَب is beside كاتِب.
  const isVariant = (rare: string, usual: string): boolean =>
    byLemma.get(rare)!.length === 1 && editDistance(foldLetters(rare), foldLetters(usual)) <= 1;
  const byReading = [...groupBy(words, ({ word, lemma }) => `${word}\t${lemma}`).values()];
  return [
    ...oneOffs(groupBy(words, ({ word }) => word).values(), 'lemma', isVariant),
    ...oneOffs(byReading, 'pos'),
    ...oneOffs(byReading, 'root'),
  ];
}

function oddEntries(entries: readonly DictionaryEntry[]): Problem[] {
  const same = groupBy(entries, ({ lemma, pos, gloss, plural }) => [lemma, pos, gloss, plural].join('\t'));
  const repeats = [...same.values()].flatMap(([first, ...rest]) =>
    rest.map(({ place, lemma }) => warning(place, `"${lemma}" is already listed at ${first.place}.`)),
  );
  const plurals = entries.flatMap(({ place, lemma, plural = [] }) =>
    plural
      .filter((form) => !sharesLetters(form, lemma))
      .map((form) => warning(place, `the plural "${form}" shares no letters with "${lemma}". Has a column shifted?`)),
  );
  return [...repeats, ...plurals];
}

/** Labels that are allowed, but are likely to be slips. */
export function findSlips({ name, sentences, entries }: Corpus): Problem[] {
  const words = sentences.flat();
  const texts = [...words.map(({ word }) => word), ...entries.map(({ lemma }) => lemma)];
  if (texts.length > 0 && !texts.some(isArabic)) {
    return [warning(name, 'no word is in Arabic script. Convert any transliteration, and check --encoding.')];
  }
  return [...oddWords(words), ...inconsistencies(words), ...oddEntries(entries)];
}
