import type { Edit } from '@lahja/core';
import type { Rewrite } from './results';

/** Applies edits, which are in order and don't overlap. Those that change nothing are dropped. */
export function rewrite(text: string, proposed: readonly Edit[]): Rewrite {
  const edits = proposed.filter((edit) => edit.text !== text.slice(edit.start, edit.end));
  let result = '';
  let at = 0;
  for (const edit of edits) {
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return { text: result + text.slice(at), edits };
}
