import type { Edit } from '@lahja/core';
import type { Rewrite } from '../results';
import { rewrite } from '../rewrite';

/** A stretch of the text between two rewrites, with how much each of them lengthened it. */
interface Stretch {
  start: number;
  end: number;
  first: number;
  second: number;
}

/** One rewrite of `text` that does what `first` does and then `edits`, whose offsets are into the result of `first`. */
export function compose(text: string, first: Rewrite, edits: readonly Edit[]): Rewrite {
  const result = rewrite(first.text, edits).text;
  const stretches: Stretch[] = edits.map((edit) => ({ ...edit, first: 0, second: growthOf(edit) }));
  let shift = 0;
  for (const edit of first.edits) {
    const start = edit.start + shift;
    stretches.push({ start, end: start + edit.text.length, first: growthOf(edit), second: 0 });
    shift += growthOf(edit);
  }
  let [before, after] = [0, 0];
  const composed = merged(stretches).map(({ start, end, first, second }) => {
    const edit = {
      start: start - before,
      end: end - before - first,
      text: result.slice(start + after, end + after + second),
    };
    before += first;
    after += second;
    return edit;
  });
  return rewrite(text, composed);
}

/** How much longer an edit makes its text. */
export function growthOf({ start, end, text }: Edit): number {
  return text.length - (end - start);
}

function merged(stretches: Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const stretch of stretches.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last === undefined || stretch.start >= last.end) result.push(stretch);
    else {
      last.end = Math.max(last.end, stretch.end);
      last.first += stretch.first;
      last.second += stretch.second;
    }
  }
  return result;
}
