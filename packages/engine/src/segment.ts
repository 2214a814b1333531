import {
  chosen,
  cleanWord,
  plainAnalysis,
  plainFarasaTag,
  segmentWord,
  type LoadedPacks,
  type Reading,
  type ReadToken,
  type Scheme,
  type Segment,
} from '@lahja/core';
import type { Segmentation, SegmentOptions } from './results';

/** Splits each word by a scheme. The result's text has a word for each token, with single spaces between them. */
export function segment(
  { tokens }: Reading,
  { scheme = 'farasa', tags }: SegmentOptions,
  _packs: LoadedPacks,
): Segmentation {
  const words = tokens.map((read) => ({ start: read.token.start, end: read.token.end, segments: split(read, scheme) }));
  const spell = (segments: Segment[], field: keyof Segment): string => segments.map((it) => it[field]).join('+');
  const text = words.map(({ segments }) => spell(segments, 'text') + (tags ? `/${spell(segments, 'tag')}` : ''));
  return { text: text.join(' '), words };
}

function split(read: ReadToken, scheme: Scheme): Segment[] {
  const { token } = read;
  const candidate = chosen(read);
  if (candidate !== undefined) return segmentWord(candidate, cleanWord(token.text).letters || token.text, scheme);
  return scheme === 'farasa' ? [{ text: token.text, tag: plainFarasaTag(token) }] : plainAnalysis(token).segments;
}
