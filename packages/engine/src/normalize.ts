import { chosen, realize, type LoadedPacks, type Reading } from '@lahja/core';
import type { Rewrite } from './results';
import { rewrite } from './rewrite';

/** Writes each known word in its conventional spelling. */
export async function normalize(
  text: string,
  read: (text: string) => Promise<Reading>,
  _packs: LoadedPacks,
): Promise<Rewrite> {
  const { tokens } = await read(text);
  const edits = tokens.flatMap((read) => {
    const candidate = chosen(read);
    if (candidate === undefined || candidate.source === 'guess') return [];
    return { start: read.token.start, end: read.token.end, text: realize(candidate).coda };
  });
  return rewrite(text, edits);
}
