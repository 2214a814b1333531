/** One letter changed on the way from a typed word to its usual spelling. An insertion has no `typed`, a deletion no `usual`. */
export interface LetterEdit {
  typed: string;
  usual: string;
}

/** Spellings further apart than this are different words. */
export const MOST_EDITS = 2;

/**
 * The fewest edits that turn one word into another, or undefined if it takes more than two.
 *
 * @example
 * editsBetween('انتا', 'أنت'); // [{ typed: 'ا', usual: 'أ' }, { typed: 'ا', usual: '' }]
 */
export function editsBetween(typed: string, usual: string): LetterEdit[] | undefined {
  for (let most = 0; most <= MOST_EDITS; most++) {
    const edits = editsWithin(typed, usual, most);
    if (edits !== undefined) return edits;
  }
  return undefined;
}

function editsWithin(typed: string, usual: string, most: number): LetterEdit[] | undefined {
  if (typed === usual) return [];
  if (most === 0 || Math.abs(typed.length - usual.length) > most) return undefined;
  let at = 0;
  while (typed[at] === usual[at]) at++;
  const [from, to] = [typed.charAt(at), usual.charAt(at)];
  for (const edit of [
    { typed: from, usual: to },
    { typed: from, usual: '' },
    { typed: '', usual: to },
  ]) {
    const rest = editsWithin(typed.slice(at + edit.typed.length), usual.slice(at + edit.usual.length), most - 1);
    if (rest !== undefined) return [edit, ...rest];
  }
  return undefined;
}
