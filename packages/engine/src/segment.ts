import {
  chosen,
  plainAnalysis,
  plainFarasaTag,
  segmentWord,
  spellSegments,
  type LoadedPacks,
  type Reading,
  type ReadToken,
  type Scheme,
  type Segment,
} from '@lahja/core';
import { openSegmenter } from '@lahja/tagger';
import type { Segmentation, SegmentOptions } from './results';

/** Splits each word by a scheme. The result's text has a word for each token, with single spaces between them. */
export async function segment(
  reading: Reading,
  { scheme = 'farasa', tags }: SegmentOptions,
  packs: LoadedPacks,
): Promise<Segmentation> {
  const learned = scheme === 'farasa' ? await learnedSplits(reading, packs) : [];
  const words = reading.tokens.map((read, at) => {
    const { start, end, text } = read.token;
    return {
      start,
      end,
      segments: learned[at] ? spellSegments(learned[at], text, scheme) : splitByRules(read, scheme),
    };
  });
  const spell = (segments: Segment[], field: keyof Segment): string => segments.map((it) => it[field]).join('+');
  const text = words.map(({ segments }) => spell(segments, 'text') + (tags ? `/${spell(segments, 'tag')}` : ''));
  return { text: text.join(' '), words };
}

/** Each word's split by the packs' segmenter. Empty if they have none. */
async function learnedSplits(
  { tokens, sentences }: Reading,
  packs: LoadedPacks,
): Promise<(readonly Segment[] | undefined)[]> {
  const segmenter = await packs.section('segmenter', openSegmenter);
  if (segmenter === undefined) return [];
  return sentences.flatMap(({ first, last, dialect }) => {
    const bases = packs.packs.find(({ manifest }) => manifest.name === dialect)?.manifest.bases ?? [];
    return segmenter.split(tokens.slice(first, last), [dialect, ...bases]);
  });
}

function splitByRules(read: ReadToken, scheme: Scheme): Segment[] {
  const { token } = read;
  const candidate = chosen(read);
  if (candidate !== undefined) return segmentWord(candidate, token.text, scheme);
  return scheme === 'farasa' ? [{ text: token.text, tag: plainFarasaTag(token) }] : plainAnalysis(token).segments;
}
