import { Cache, foldLetters, hashText, isDoubtful, mix } from '@lahja/core';
import type { FeatureSink } from '../feature-list';
import type { Site } from './sites';
import type { Split } from './split';
import type { Support } from './supports';

/** Stored weights are keyed by these names and by words, lemmas and tags, so they outlive a rebuilt pack or tagger. */
// prettier-ignore
const NAMES = [
  'share', 'cutShare', 'stemShare', 'tagShare', 'posShare', 'shareBand', 'cutBand', 'stemBand', 'support', 'pos', 'posSet',
  'retagged', 'recut', 'recutPos', 'recutLemma', 'lemma', 'lemmaPos', 'pattern', 'agreement', 'affixPos', 'affixPerson',
  'word', 'cuts', 'tags', 'stem', 'stemTag', 'spelling', 'affix', 'affixTag', 'affixStem', 'affixLetter',
  'wordBefore', 'wordAfter', 'shapeBefore', 'shapeAfter', 'tagBefore', 'posBefore', 'posAfter', 'between',
  'stemBefore', 'stemAfter',
] as const;
const KEY = Object.fromEntries(NAMES.map((name) => [name, hashText(`split.${name}`)])) as Record<
  (typeof NAMES)[number],
  number
>;

/** Probabilities below the last band count as one. */
const BANDS = 8;

/** Hashes of a stem's first letter, last letter, first two, last two, length, and pattern: مكتوب gives م--و-. */
const spellings = new Cache(200, (text) => {
  const stem = foldLetters(text);
  const pattern = stem.replace(/(?!^[مت])[^اوي]/g, '-');
  return [stem[0], stem.at(-1), stem.slice(0, 2), stem.slice(-2), Math.min(stem.length, 7), pattern].map((it, at) =>
    hashText(`${at} ${it}`),
  );
});

function add(sink: FeatureSink, key: number, a: number, b = 0, c = 0): void {
  sink.add(mix(mix(key, a), mix(b, c)), 1);
}

/** Probabilities count as logarithms scaled to about one, and by band. */
function addShare(sink: FeatureSink, key: number, bandKey: number, share: number, doubtful: number): void {
  sink.add(key, Math.log(share + 1e-3) / 4);
  add(sink, bandKey, share === 0 ? -1 : Math.min(Math.floor(-Math.log(Math.min(share, 1)) * 0.7), BANDS), doubtful);
}

/** How the word's analyses bear on a split. */
export function analysisFeatures(split: Split, { supports, before, after }: Site, sink: FeatureSink): void {
  const { tag, tagsHash, frame, head, parts } = split;
  const best = supports[0];
  let share = 0;
  let cutShare = 0;
  let stemShare = 0;
  let tagShare = 0;
  let posSet = 0;
  let sameCuts: Support | undefined;
  let sameStem: Support | undefined;
  for (const support of supports) {
    const { candidate, probability } = support;
    if (support.split.tag === tag) tagShare += probability;
    if (support.split.stem !== split.stem) continue;
    sameStem ??= support;
    stemShare += probability;
    const { posHash } = candidate.stem.lexeme;
    if (candidate.source !== 'guess') posSet |= 1 << (posHash & 31);
    if (probability > 0.02) sink.add(mix(mix(KEY.posShare, posHash), tag), probability);
    if (support.split.cuts !== split.cuts) continue;
    sameCuts ??= support;
    cutShare += probability;
    if (support.split.tagsHash === tagsHash) share += probability;
  }
  const doubtful = best.candidate.parts === undefined ? Number(isDoubtful(best.candidate)) : 2;
  addShare(sink, KEY.share, KEY.shareBand, share, doubtful);
  addShare(sink, KEY.cutShare, KEY.cutBand, cutShare, doubtful);
  addShare(sink, KEY.stemShare, KEY.stemBand, stemShare, doubtful);
  sink.add(KEY.tagShare, Math.log(tagShare + 1e-3) / 4);

  const support = sameCuts ?? sameStem ?? best;
  const nearness = sameCuts ? 2 : sameStem ? 1 : 0;
  const { lexeme } = support.candidate.stem;
  const guessed = Number(support.candidate.source === 'guess');
  const pos = mix(lexeme.posHash, guessed);
  add(sink, KEY.support, nearness, guessed, doubtful * 2 + Number(support === best));
  add(sink, KEY.pos, pos, tag, nearness);
  add(sink, KEY.retagged, support.split.tagsHash, tagsHash, nearness);
  if (sameStem) add(sink, KEY.posSet, posSet, tag);
  if (sameCuts !== best) {
    const chosen = best.candidate.stem.lexeme;
    add(sink, KEY.recut, best.split.frame, frame);
    add(sink, KEY.recutPos, chosen.posHash, best.split.tagsHash, tagsHash);
    add(sink, KEY.recutLemma, chosen.keyHash, parts.length - best.split.parts.length);
  }
  if (!guessed) {
    add(sink, KEY.lemma, hashText(lexeme.key), tag);
    add(sink, KEY.lemmaPos, lexeme.keyHash, tag, nearness);
    add(sink, KEY.pattern, support.pattern, pos, tag);
    add(sink, KEY.agreement, support.agreement, pos, tag);
  }
  for (let at = 0; at < parts.length; at++) {
    if (at === head) continue;
    add(sink, KEY.affixPos, parts[at], pos, nearness);
    add(sink, KEY.affixPerson, parts[at], support.person, support.candidate[at < head ? 'prefix' : 'suffix'].hash);
  }
  add(sink, KEY.posBefore, before.pos, lexeme.posHash, tag);
  add(sink, KEY.posAfter, after.firstTag, lexeme.posHash, tag);
}

/** What a split's own letters say of it. */
export function letterFeatures(
  { segments, head, foldedCuts, tagsHash, stem, tag, parts }: Split,
  sink: FeatureSink,
): void {
  const spelling = spellings.get(segments[head].text);
  add(sink, KEY.word, foldedCuts, tagsHash);
  add(sink, KEY.cuts, foldedCuts);
  add(sink, KEY.tags, tagsHash);
  add(sink, KEY.stem, stem);
  add(sink, KEY.stemTag, stem, tag);
  for (const trait of spelling) add(sink, KEY.spelling, trait, tag, Number(head === parts.length - 1));
  for (let at = 0; at < parts.length; at++) {
    if (at === head) continue;
    // Unfolded, since ة is seldom a pronoun.
    add(sink, KEY.affix, parts[at], hashText(segments[at].text));
    add(sink, KEY.affixTag, parts[at], tag);
    if (Math.abs(at - head) > 1) continue;
    add(sink, KEY.affixStem, parts[at], stem);
    add(sink, KEY.affixLetter, parts[at], spelling[Number(at > head)]);
  }
}

/** What a split's neighbours say of it. */
export function neighbourFeatures(split: Split, { before, after }: Site, sink: FeatureSink): void {
  const { segments, head, stem, tag, shape, firstTag: first } = split;
  add(sink, KEY.wordBefore, before.word, tag, head === 0 ? 0 : first);
  add(sink, KEY.wordAfter, after.word, tag);
  add(sink, KEY.shapeBefore, before.shape, shape, Number(head === 0 || segments[0].tag === 'DET'));
  add(sink, KEY.shapeAfter, after.shape, shape);
  add(sink, KEY.tagBefore, before.tag, first, tag);
  add(sink, KEY.between, before.tag, after.tag, tag);
  add(sink, KEY.stemBefore, stem, before.tag, tag);
  add(sink, KEY.stemAfter, stem, after.tag, tag);
}
