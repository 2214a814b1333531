import { realize } from '@lahja/core';
import { chosen, type Reading } from './reader';
import type { Rewrite } from './results';
import { rewrite } from './rewrite';

/** Writes each known word in its conventional spelling. */
export function normalize({ text, tokens }: Reading): Rewrite {
  const edits = tokens.flatMap((read) => {
    const candidate = chosen(read);
    if (candidate === undefined || candidate.source === 'guess') return [];
    return { start: read.token.start, end: read.token.end, text: realize(candidate).coda };
  });
  return rewrite(text, edits);
}
